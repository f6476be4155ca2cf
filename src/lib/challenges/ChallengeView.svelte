<script lang="ts">
  import Editor from '$lib/editor/Editor.svelte';
  import { runMarksOf } from '$lib/editor/run-marks';
  import Unavailable from '$lib/editor/Unavailable.svelte';
  import Player from '$lib/player/Player.svelte';
  import type { ProgramLanguage } from '$lib/recording/events';
  import Choice from '$lib/ui/Choice.svelte';
  import Heading from '$lib/ui/Heading.svelte';
  import { scrollOwnPageTo } from '$lib/ui/scroll';
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import { Attempt } from './attempt.svelte';
  import CaseTable from './CaseTable.svelte';
  import type { Challenge } from './challenge';
  import type { ChallengeHost } from './host';
  import ResultCard from './ResultCard.svelte';
  import { nameIn } from './starter';
  import { challengeWordsFor } from './words';

  interface Props {
    /** Another one needs another view. */
    challenge: Challenge;
    host: ChallengeHost;
    lang: string;
    /** The language to begin in, in place of the learner's usual one. */
    code?: ProgramLanguage;
    heading?: string;
    /** It is given the function's name, as the learner's language spells it. */
    prompt: Snippet<[functionName: string]>;
    /** It takes its parent's height, where that is wide enough for two columns. */
    fills?: boolean;
    onpass: () => void;
    onwards?: Snippet;
  }

  let {
    challenge,
    host,
    lang,
    code,
    heading,
    prompt,
    fills = false,
    onpass,
    onwards,
  }: Props = $props();

  const words = $derived(challengeWordsFor(lang));
  const say = $derived(words.challenge);
  const attempt = untrack(() => new Attempt(challenge, host, () => words, code));
  onMount(() => () => attempt.leave());
  const { work, checked, playback, phase } = $derived(attempt);
  const functionName = $derived(nameIn(work.language, challenge.functionName));
  $effect(() => {
    const changes = { lang };
    untrack(() => playback?.configure(changes));
  });

  /** An error's line is marked at once. Any other waits until it is asked for. */
  let isLineShown = $derived(
    checked !== undefined && !/^(wrong|endless)$/.test(checked.result.cause?.is ?? ''),
  );
  const marks = $derived.by(() => {
    if (!playback || attempt.isEdited) return undefined;
    const { current, values } = runMarksOf(playback);
    // The lines after the learner's own are those that make the call.
    const isOwn = ({ line }: { line: number }): boolean =>
      line <= work.source.trimEnd().split('\n').length;
    return {
      current: current && isOwn(current) && !playback.isAtRemark ? current : undefined,
      values: values.filter(isOwn),
    };
  });
  const marked = $derived(
    isLineShown && !attempt.isEdited && checked?.result.line ? [checked.result.line] : [],
  );
  const editorLines = $derived(Math.min(Math.max(work.source.split('\n').length + 1, 8), 22));
  let results = $state<HTMLElement>();

  async function check(): Promise<void> {
    if ((await attempt.check())?.kind === 'passed') onpass();
    await tick();
    if (results) scrollOwnPageTo(results);
  }
</script>

<div
  class={['challenge', { fills }]}
  role="group"
  aria-label={heading ?? say.title}
  lang={words.tag}
  data-exercise="challenge"
>
  <div class="columns">
    <div class="work">
      <div class="card prompt">
        <p class="heading">{heading ?? say.title}</p>
        {@render prompt(functionName)}
      </div>
      <div class="card program" data-panel="code" style:--lines={editorLines}>
        <div class="toolbar">
          <Choice
            quiet
            label={say.language}
            value={work.language}
            options={challenge.languages.map((name) => [name, words.code.languages[name]])}
            onchoose={(name) => attempt.chooseLanguage(name as ProgramLanguage)}
          />
          <button class="quiet" onclick={() => attempt.startAgain()}>{say.again}</button>
          <button
            class="primary"
            aria-keyshortcuts="Control+Enter"
            aria-disabled={!!phase}
            onclick={check}
          >
            {say.check}
          </button>
        </div>
        <Editor
          {lang}
          download={host.download}
          {work}
          opened={attempt.opened}
          {marked}
          run={marks}
          onedit={(source) => attempt.edit(source)}
          onrun={check}
        />
        {#if !attempt.isSaved}<p role="alert">{say.notSaved}</p>{/if}
      </div>
      <div class="card results" role="status" bind:this={results}>
        {#if phase}
          <label>
            {phase.kind === 'loading'
              ? say.fetching(words.code.languages[work.language])
              : say.checking}
            <progress value={phase.kind === 'loading' ? phase.share : undefined}></progress>
          </label>
        {:else if attempt.failure}
          <Unavailable {lang} failure={attempt.failure} onretry={check} />
        {:else if checked}
          {#if attempt.isEdited}<p class="muted">{say.edited}</p>{/if}
          <ResultCard
            {words}
            {challenge}
            language={checked.program.language}
            result={checked.result}
            bind:isLineShown
            onshowcall={playback?.isAtRemark ? undefined : () => attempt.showCall()}
            {onwards}
          />
        {:else}
          <p class="muted">{say.advice}</p>
        {/if}
      </div>
    </div>
    {#if playback}
      <div class="player">
        {#key playback}<Player {playback} withEditor />{/key}
      </div>
    {:else}
      <div class="card cases">
        <Heading title={say.allCases} />
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
        <div role="group" aria-label={say.allCases} tabindex="0">
          <CaseTable {words} {challenge} language={work.language} />
        </div>
      </div>
    {/if}
  </div>
</div>

<style>
  .challenge {
    --player-padding: 0;

    font-size: var(--exercise-size, 16px);
    container-type: inline-size;
  }

  .columns,
  .work,
  .card {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .columns,
  .work {
    gap: 0.625em;
  }

  .card {
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--border);
  }

  .prompt,
  .results {
    flex: none;
    gap: 0.3em;
    padding: 0.65em 1em 0.8em;
  }

  .results {
    font-size: 0.9375em;
  }

  .heading {
    color: var(--accent);
    font-size: 0.875em;
    font-weight: 600;
  }

  .program {
    height: calc(3.2em + var(--lines) * 1.32em);
  }

  /* On a phone most lines wrap. */
  @media (width < 30rem) {
    .program {
      height: calc(3.2em + min(var(--lines) * 1.5, 16) * 1.32em);
    }
  }

  .toolbar {
    display: flex;
    align-items: center;
    padding: 0.35em 0.45em;
    border-bottom: 1px solid var(--shade);
    font-size: 0.875em;
  }

  .primary {
    min-width: 6em;
    margin-left: auto;
    font-weight: 600;
  }

  .primary[aria-disabled='true'] {
    color: var(--on-accent);
    opacity: 0.6;
  }

  .muted {
    color: var(--muted);
  }

  [role='alert'] {
    padding: 0.3em 1em;
    color: var(--warning);
    font-size: 0.875em;
  }

  progress {
    margin-left: 0.5em;
    vertical-align: middle;
  }

  .player {
    height: min(35em, 92svh);
  }

  .cases > div {
    padding: 0 1em 0.8em;
    overflow-y: auto;
  }

  /* In a page of text the cases would crowd it. */
  .challenge:not(.fills) .cases {
    display: none;
  }

  .fills {
    height: 100%;
  }

  @container (width >= 60em) {
    .fills .columns {
      display: grid;
      grid-template: 100% / max(26em, 35%) minmax(0, 1fr);
      height: 100%;
    }

    .fills .program {
      flex: 1;
      min-height: 9em;
    }

    .fills .results {
      max-height: 45%;
      overflow-y: auto;
    }

    /* The player beside it says the same. */
    .fills .results {
      --sentence-position: absolute;
      --sentence-clip: inset(50%);
    }

    .fills .player {
      height: auto;
    }
  }
</style>
