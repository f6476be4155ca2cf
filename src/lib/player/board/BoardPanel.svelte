<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import Heading from '$lib/ui/Heading.svelte';
  import Picture from '$lib/ui/Picture.svelte';
  import type { Size } from '$lib/ui/size';
  import { prefersReducedMotion } from 'svelte/motion';
  import { tweenMs } from '../pace';
  import type { BoardChoice } from './data-board';
  import type { BoardView } from './view';
  import Shapes from './Shapes.svelte';

  interface Props {
    board: { readonly view: BoardView };
    scale: number;
    interactive: boolean;
  }

  let { board, scale, interactive }: Props = $props();
  const { view } = $derived(board);
  const { choice, choices, data, words } = $derived(view);
  const scene = $derived(view.scene());
  const missing = $derived(view.missing());
  const say = $derived(words.boards);
  let size = $state.raw<Size>();

  /** Shapes that are sent on again before they have set off only blur, as when scrubbing. */
  const HURRIED_MS = 80;
  let changedAt = -Infinity;
  const isHurried = $derived.by(() => {
    void scene;
    const before = changedAt;
    changedAt = performance.now();
    return changedAt - before < HURRIED_MS;
  });

  const wording = ({ kind, name }: BoardChoice): string =>
    choices.some((other) => other.kind === kind && other.name !== name)
      ? say.showing(say.kinds[kind], name ?? '')
      : say.kinds[kind];
</script>

<Heading title={choice.name ?? say.kinds[choice.kind]}>
  {#if interactive && choices.length > 1}
    <Choice
      quiet
      label={say.menu}
      value={`${choices.indexOf(choice)}`}
      options={choices.map((one, index) => [`${index}`, wording(one)])}
      onchoose={(index) => view.choose(choices[Number(index)] ?? choice)}
    />
  {/if}
</Heading>
<Picture {scale} bind:size>
  {#if !scene.now.isDetailed}
    <p>{say.withdrawn}</p>
  {:else if missing && !data}
    <p role="alert">
      {words.missingScript(missing)} <button onclick={view.retry}>{words.again}</button>
    </p>
  {:else if size && data}
    <Shapes
      kind={choice.kind}
      description={data.describe(scene)}
      shapes={data.draw(scene, size)}
      {size}
      {isHurried}
      glideMs={prefersReducedMotion.current ? 0 : tweenMs(450, view.speed())}
    />
  {/if}
</Picture>

<style>
  p {
    padding: 1em;
    color: var(--muted);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
