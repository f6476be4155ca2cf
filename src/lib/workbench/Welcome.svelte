<script lang="ts">
  import type { WorkbenchWords } from './words';

  interface Props {
    words: WorkbenchWords;
    checkUrl: string;
    isRunning: boolean;
  }

  let { words, checkUrl, isRunning }: Props = $props();

  /** fib(4), with its first call trusted and its second under way. */
  const CALLS = [
    { text: 'fib(4)', x: 220, y: 20, kind: 'waiting' },
    { text: 'fib(3)', x: 100, y: 96, kind: 'done' },
    { text: 'fib(2)', x: 330, y: 96, kind: 'current' },
    { text: 'fib(1)', x: 274, y: 172, kind: 'future' },
    { text: 'fib(0)', x: 386, y: 172, kind: 'future' },
  ];
</script>

<!-- eslint-disable svelte/no-navigation-without-resolve -- `checkUrl` is resolved -->
<div class={['welcome', { isRunning }]}>
  <svg viewBox="0 0 450 200" aria-hidden="true">
    <path d="M220 36C220 62 100 54 100 80" />
    <path class="current" d="M220 36C220 62 330 54 330 80" />
    <path class="future" d="M330 112C330 138 274 130 274 156M330 112C330 138 386 130 386 156" />
    <path class="trusted" d="M100 112 176 188H24z" />
    <text class="done" x="100" y="168">2</text>
    {#each CALLS as { text, x, y, kind } (text)}
      <rect class={kind} x={x - 44} y={y - 16} width="88" height="32" rx="8" />
      <text class={kind} {x} {y}>{text}</text>
    {/each}
  </svg>
  <div class="text">
    <h2>{words.bench.welcome}</h2>
    <p>{words.bench.waiting}</p>
    <a href={checkUrl}>{words.bench.otherLanguage}</a>
  </div>
</div>

<style>
  .welcome {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1.8em;
    padding: 1em;
  }
  .text {
    display: grid;
    justify-items: center;
    gap: 0.8em;
    max-width: 34em;
    line-height: 1.5;
    text-align: center;
  }
  .isRunning {
    opacity: 0.35;
  }
  .isRunning .text {
    visibility: hidden;
  }
  h2 {
    font-size: 1.4em;
    line-height: 1.25;
    text-wrap: balance;
  }
  p {
    color: var(--muted);
  }
  svg {
    width: min(100%, 28em);
    fill: none;
    stroke: var(--line);
    stroke-width: 1.2;
  }
  @media (44rem <= width < 62rem) {
    .welcome {
      flex-direction: row;
    }
    svg {
      flex: 0 0 45%;
      min-width: 0;
    }
  }
  .waiting,
  .current {
    stroke: var(--accent);
  }
  .current {
    stroke-width: 2.5;
  }
  .future {
    stroke-dasharray: 4 3;
  }
  rect.current {
    fill: var(--soft);
  }
  rect.done,
  .trusted {
    fill: var(--shade);
  }
  svg text[class] {
    dominant-baseline: central;
    fill: var(--text);
    font-size: 15px;
    font-weight: 600;
    stroke: none;
    text-anchor: middle;
  }
  svg text.done,
  svg text.future {
    fill: var(--muted);
  }
</style>
