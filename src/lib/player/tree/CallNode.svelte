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
    helpersHint: string;
  }

  let { figure, status, next, selected, helpersHint }: Props = $props();
</script>

{#if figure.triangle}<Triangle figure={figure.triangle} {status} />{/if}
<rect
  class={[
    'box',
    status,
    status === 'done' && figure.outcome,
    { next, selected, repeated: figure.repeated, wrong: figure.verdict === false },
  ]}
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
{#if figure.helpers > 0}
  <g data-helpers transform="translate({figure.width / 2 - 1} {1 - figure.height / 2})">
    <title>{helpersHint}</title>
    <circle r="10" class="target" />
    <circle r="5.5" />
    <path d="M-3 0h6M0-3v6" />
  </g>
{/if}

{#if figure.verdict !== undefined}
  <g
    class={['verdict', `${figure.verdict}`]}
    transform="translate({figure.width / 2 - 2} {-figure.height / 2})"
  >
    <circle r="8" />
    <path d={figure.verdict ? 'M-3.5 0l2.5 3l4.5-5.5' : 'M-3-3l6 6m0-6l-6 6'} />
  </g>
{/if}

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
  .box.solution {
    fill: color-mix(in srgb, var(--right) 18%, var(--surface));
    stroke: var(--right);
  }
  .box.dead-end {
    fill: color-mix(in srgb, var(--wrong) 9%, var(--surface));
  }
  circle {
    fill: var(--surface);
  }
  [data-helpers] {
    stroke: var(--line);
  }
  [data-helpers]:hover {
    stroke: var(--accent);
  }
  .target {
    fill: transparent;
    stroke: none;
  }
  .box.next {
    stroke: var(--accent);
  }
  .box.wrong {
    fill: color-mix(in srgb, var(--wrong) 9%, var(--surface));
    stroke: var(--wrong);
    stroke-width: 2.5;
  }

  .verdict {
    fill: none;
    stroke: var(--surface);
    stroke-width: 2;
  }

  .verdict circle {
    fill: var(--right);
    stroke: none;
  }

  .false circle {
    fill: var(--wrong);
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
