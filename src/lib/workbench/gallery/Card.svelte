<script lang="ts">
  import type { Example } from '$lib/editor/examples';
  import Shapes from '$lib/player/board/Shapes.svelte';
  import { SIZE } from './figures';
  import { pictureOf } from './pictures';

  interface Props {
    name: Example;
    title: string;
    onclick: () => void;
  }

  let { name, title, onclick }: Props = $props();
</script>

<button data-example={name} {onclick}>
  <span aria-hidden="true">
    <Shapes kind="example" description={title} shapes={pictureOf(name)} size={SIZE} glideMs={0} />
  </span>
  {title}
</button>

<style>
  button {
    flex-direction: column;
    justify-content: start;
    gap: 0.2em;
    min-width: 0;
    padding: 0.3em 0.2em 0.5em;
    white-space: normal;
  }
  button:hover {
    border-color: var(--accent);
  }
  span,
  span :global(svg) {
    display: block;
    width: 100%;
    font-size: 14px;
    font-weight: 400;
    text-anchor: middle;
  }
  span :global(text) {
    dominant-baseline: central;
  }
</style>
