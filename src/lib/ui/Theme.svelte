<script lang="ts">
  import type { Theme } from './themes';
  import type { Snippet } from 'svelte';

  let { theme, children }: { theme: Theme; children: Snippet } = $props();
</script>

<div class="theme" data-theme={theme}>{@render children()}</div>

<style>
  /* The --towerstep-* variables are public; the short names are ours. */
  .theme {
    --background: var(--towerstep-background, light-dark(#f6f5f1, #10131a));
    --surface: var(--towerstep-surface, light-dark(#ffffff, #1b202b));
    --text: var(--towerstep-text, light-dark(#1b2130, #eceff5));
    --muted: var(--towerstep-muted, light-dark(#565f73, #a9b2c4));
    --accent: var(--towerstep-accent, light-dark(#2850d8, #93aeff));
    --on-accent: var(--towerstep-on-accent, light-dark(#ffffff, #0e1424));
    --radius: var(--towerstep-radius, 0.875em);
    --mono: var(
      --towerstep-code-font,
      'JetBrains Mono',
      ui-monospace,
      Menlo,
      Consolas,
      'Liberation Mono',
      monospace
    );
    --soft: color-mix(in srgb, var(--accent) 12%, var(--surface));
    --shade: color-mix(in srgb, var(--text) 6.5%, var(--surface));
    --border: color-mix(in srgb, var(--text) 16%, var(--surface));
    --floor: color-mix(in srgb, var(--muted) 46%, var(--surface));
    --line: color-mix(in srgb, var(--muted) 74%, var(--surface));
    --outline: color-mix(in srgb, var(--text) 50%, transparent);
    --keyword: light-dark(#8630a8, #d9a6f5);
    --function: light-dark(#00665a, #6fd9c5);
    --literal: light-dark(#a04300, #ffb981);
    --right: light-dark(#0a6b3d, #7fdca4);
    --wrong: light-dark(#b3261e, #ffa39a);
    --warning: light-dark(#8a3b00, #ffc48a);

    display: contents;
    color: var(--text);
    color-scheme: light dark;
    font-family: var(
      --towerstep-font,
      Inter,
      -apple-system,
      'Segoe UI',
      Roboto,
      Helvetica,
      Arial,
      sans-serif
    );
    line-height: 1.35;
  }
  [data-theme='light'] {
    color-scheme: light;
  }
  [data-theme='dark'] {
    color-scheme: dark;
  }

  /* :where keeps these weaker than any component's own rule. */
  :global {
    :where([data-theme]) * {
      box-sizing: border-box;
      scrollbar-width: thin;
    }
    :where([data-theme]) p,
    :where([data-theme]) h1,
    :where([data-theme]) h2,
    :where([data-theme]) h3,
    :where([data-theme]) ol,
    :where([data-theme]) ul,
    :where([data-theme]) dl,
    :where([data-theme]) dd,
    :where([data-theme]) figure {
      margin: 0;
      padding: 0;
    }
    :where([data-theme]) button,
    :where([data-theme]) select,
    :where([data-theme]) input,
    :where([data-theme]) textarea {
      min-height: 2.25em;
      padding: 0 0.75em;
      border: 1px solid var(--border);
      border-radius: 0.6em;
      background: var(--surface);
      color: inherit;
      font: inherit;
      accent-color: var(--accent);
    }
    :where([data-theme]) input,
    :where([data-theme]) textarea {
      border-color: var(--line);
    }
    :where([data-theme]) input:where([type='checkbox']) {
      width: 1.1em;
      min-height: 1.1em;
      margin: 0;
    }
    :where([data-theme]) select {
      max-width: 100%;
      padding: 0 0.4em;
    }
    :where([data-theme]) button {
      display: inline-flex;
      align-items: center;
      justify-content: center;
      gap: 0.45em;
      font-weight: 500;
      white-space: nowrap;
      cursor: pointer;
      touch-action: manipulation;
    }
    :where([data-theme]) button:where(:hover) {
      border-color: var(--line);
    }
    :where([data-theme]) button:where([aria-disabled='true']) {
      color: var(--line);
      border-color: var(--border);
      cursor: default;
    }
    :where([data-theme]) button:where(.primary) {
      border-color: var(--accent);
      background: var(--accent);
      color: var(--on-accent);
    }
    :where([data-theme]) button:where(.quiet),
    :where([data-theme]) select:where(.quiet) {
      min-height: 1.85em;
      padding: 0 0.45em;
      border-color: transparent;
      color: var(--muted);
    }
    :where([data-theme]) button:where(.quiet:hover) {
      background: var(--shade);
    }
    :where([data-theme]) :where(:focus-visible) {
      outline: 2px solid var(--accent);
      outline-offset: 2px;
    }
    :where([data-theme]) a {
      color: var(--accent);
    }
    :where([data-theme]) .unseen {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
    @media (prefers-reduced-motion: reduce) {
      :where([data-theme]) * {
        transition: none !important;
        animation: none !important;
      }
    }
  }
</style>
