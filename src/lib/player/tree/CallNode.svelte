<script lang="ts">
  import type { Status } from '../layout/tree';
  import type { CallFigure } from './figures';
  import Triangle from './Triangle.svelte';

  interface Props {
    figure: CallFigure;
    status: Status;
    /** The call that the next step enters, and that "Don't care how" would trust. */
    next: boolean;
    selected: boolean;
  }

  let { figure, status, next, selected }: Props = $props();
</script>

{#if figure.triangle}<Triangle figure={figure.triangle} {status} />{/if}
<rect
  class={['box', status, { next, selected, repeated: figure.repeated }]}
  x={-figure.width / 2}
  y={-figure.height / 2}
  width={figure.width}
  height={figure.height}
  rx="7"
/>
{#each figure.icon as part, index (index)}
  <path
    class={part.colour ? 'bold' : 'thin'}
    transform="translate({figure.iconX})"
    d={part.path}
    stroke={part.colour}
  />
{/each}
<text class={status} x={figure.labelX}>{status === 'done' ? figure.doneLabel : figure.label}</text>

<style>
  .box {
    fill: var(--surface);
    stroke: var(--accent);
    stroke-width: 1.25;
  }
  .box.done {
    fill: var(--shade);
    stroke: none;
  }
  .box.current {
    fill: var(--soft);
    stroke-width: 3;
  }
  .box.future {
    stroke: var(--line);
    stroke-dasharray: 4 3;
  }
  .box.repeated {
    fill: color-mix(in srgb, var(--literal) 13%, var(--surface));
  }
  .box.next {
    stroke: var(--accent);
  }
  .box.selected {
    stroke: var(--text);
    stroke-width: 2.5;
  }
  .bold {
    stroke-width: 4;
    stroke-linecap: round;
  }
  .thin {
    fill: none;
    stroke: var(--line);
    stroke-width: 1.25;
  }
  text {
    fill: var(--text);
    font-weight: 600;
  }
  text.done,
  text.future {
    fill: var(--muted);
  }
</style>
