<script lang="ts">
  import { scrollOwnPageTo } from '$lib/ui/scroll';
  import Prose from './Prose.svelte';

  interface Props {
    /** The lesson as it was built. It is moved in here, not copied. */
    article: HTMLElement;
    onshow: (player: Element, query: string) => void;
  }

  let { article, onshow }: Props = $props();

  function drive(event: MouseEvent | KeyboardEvent): void {
    if (event instanceof KeyboardEvent && event.key !== 'Enter' && event.key !== ' ') return;
    if (!(event.target instanceof Element)) return;
    const phrase = event.target.closest<HTMLElement>('[data-show]');
    const group = phrase?.closest('.driven');
    const player = group?.querySelector(':scope > towerstep-player');
    if (!phrase || !player) return;
    event.preventDefault();
    group?.querySelector('[data-show][aria-current]')?.removeAttribute('aria-current');
    phrase.setAttribute('aria-current', 'true');
    onshow(player, phrase.dataset.show ?? '');
    scrollOwnPageTo(player);
  }
</script>

<Prose>
  <div
    role="presentation"
    onclick={drive}
    onkeydown={drive}
    {@attach (parent) => parent.append(article)}
  ></div>
</Prose>

<style>
  div :global {
    /* Text keeps to a column that is easy to read, and figures may be wider. */
    :is(article, .beside) > * {
      width: min(100%, var(--column));
      margin: 0.9em auto 0;
    }
    :is(article, .beside) > :is(h2, h3) {
      margin-top: 1.7em;
    }
    article > h1 {
      margin-top: 0.3em;
    }
    article
      > :is(
        towerstep-player,
        .task:has(> towerstep-exercise, > [data-predict], > [data-challenge]),
        [data-storyboard],
        .driven
      ) {
      width: min(100%, 54em);
      margin-block: 1.3em;
    }
    :is(.task, [data-chart]) {
      margin-block: 1.3em;
    }
    towerstep-player {
      display: block;
      max-height: 96svh;
    }
    article > towerstep-player {
      --player-padding: 0.15em;
    }

    /* What would give a prediction away is blurred, though anyone may go into it. */
    @media screen {
      .task:has(> [data-reveals]):not(:has(> [data-done])) + :not(:focus-within) {
        filter: blur(0.55em);
      }
    }

    [data-show] {
      padding: 0.1em 0.2em;
      border-radius: 0.3em;
      background: var(--soft);
      color: var(--accent);
      font-weight: 500;
      cursor: pointer;
      box-decoration-break: clone;
      scroll-margin-top: 80svh;
    }
    [data-show]::before {
      content: '▸\2060' / '';
      margin-right: 0.15em;
    }
    [data-show][aria-current] {
      background: var(--accent);
      color: var(--on-accent);
    }

    /* A driven player stays in view for as long as its phrases do. */
    .driven > towerstep-player {
      --player-padding: 0.3em 0.15em;
      position: sticky;
      z-index: 1;
      top: 0;
      height: min(var(--share, 58svh), var(--most, 25rem));
      min-height: min(17rem, 66svh);
      background: var(--background);
    }
    /* A program's tree has wider labels, and a line for editing it may follow. */
    .driven > towerstep-player:has(> script) {
      --share: 66svh;
      --most: 30rem;
    }

    /* Beside one paragraph there is room for both, and staying in view would only cover it. */
    @media (width >= 48rem) {
      .driven:not(:has(.beside > :nth-child(2))) > towerstep-player {
        position: static;
      }
    }

    /* On a phone a second panel goes under the pegs, and needs its own room. */
    @media (width < 48rem) {
      .driven
        > towerstep-player:is(
          [panels*='tree'],
          [panels*='code'],
          [panels*='stack'],
          :not([panels])
        ) {
        --share: 68svh;
        --most: 34rem;
      }
    }
    /* Three frames of a stack or seven lines of code, with some lines of text still in view. */
    @media (width < 48rem) and (orientation: portrait) {
      .driven
        > towerstep-player:is(
          [panels*='code'],
          [panels*='stack'],
          [panels*='pegs'][panels*='tree'],
          :not([panels])
        ) {
        min-height: min(29rem, 78svh);
      }
    }
  }
</style>
