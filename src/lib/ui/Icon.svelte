<script lang="ts" module>
  const PATHS = {
    play: 'M4.5 3v10l8-5z',
    pause: 'M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z',
    replay: 'M3 8a5 5 0 1 0 1.7-3.8L3 5.8M3 2.5v3.5h3.5',
    back: 'M10 3.5 5.5 8l4.5 4.5',
    step: 'M6 3.5 10.5 8 6 12.5',
    more: 'M3 8h.1M8 8h.1M13 8h.1',
    triangle: 'M8 3 14 13H2z',
    look: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5 14 14',
    close: 'M4 4l8 8M12 4l-8 8',
  };
</script>

<script lang="ts">
  let { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 16 16" class={name} aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .play,
  .pause {
    fill: currentColor;
  }
  .more {
    stroke-width: 2.8;
  }
</style>
