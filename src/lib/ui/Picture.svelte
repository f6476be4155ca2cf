<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from './size';

  interface Props {
    /** Pixels to one unit of the drawing. */
    scale: number;
    /** The room for the drawing, in its own units. Undefined until there is some. */
    size?: Size;
    children: Snippet;
  }

  let { scale, size = $bindable(), children }: Props = $props();
  let width = $state(0);
  let height = $state(0);

  $effect.pre(() => {
    size = width > 0 && height > 0 ? { width: width / scale, height: height / scale } : undefined;
  });
</script>

<div
  class="picture"
  style:--width="{width}px"
  style:--height="{height}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {@render children()}
</div>

<style>
  .picture {
    position: relative;
    flex: 1;
    min-height: 0;
    contain: size layout;
  }
  .picture > :global(svg) {
    position: absolute;
    inset: 0;
    /* Whole pixels, as measured, so that text is never scaled down by a fraction. */
    width: var(--width);
    height: var(--height);
    overflow: visible;
    font-size: 14px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    font-kerning: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .picture :global(text) {
    dominant-baseline: central;
  }
</style>
