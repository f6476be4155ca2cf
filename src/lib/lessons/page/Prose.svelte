<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="prose">{@render children()}</div>

<style>
  .prose {
    line-height: 1.6;
    overflow-wrap: break-word;
  }
  .prose:lang(zh) {
    line-height: 1.75;
  }
  .prose :global {
    h1,
    h2,
    h3 {
      line-height: 1.2;
      letter-spacing: -0.01em;
    }
    h1 {
      font-size: 1.9em;
    }
    h2 {
      font-size: 1.35em;
    }
    :where(ul, ol) {
      padding-left: 1.5em;
    }
    :where(li + li, li > * + *, blockquote > * + *) {
      margin-top: 0.35em;
    }
    blockquote {
      margin-inline: 0;
      padding: 0.6em 1em;
      border-radius: 0.6em;
      background: var(--soft);
      box-shadow: inset 0.22em 0 var(--accent);
    }
    img {
      max-width: 100%;
    }
    code {
      font: 0.88em var(--mono);
      font-variant-ligatures: none;
    }
    :is(p, li, td) > code {
      padding: 0.1em 0.25em;
      border-radius: 0.3em;
      background: color-mix(in srgb, var(--text) 7%, transparent);
    }
    math {
      font-size: 1.1em;
    }
    .scrolls {
      overflow-x: auto;
    }
    .scrolls > math {
      padding: 0.3em 0;
    }
    code[data-lines] {
      position: relative;
      display: block;
      padding-left: 2.2em;
    }
    code[data-lines]::before {
      content: attr(data-lines) / '';
      position: absolute;
      right: calc(100% - 1.2em);
      color: var(--muted);
      text-align: right;
    }
    pre {
      width: fit-content;
      min-width: 100%;
      margin: 0;
      padding: 0.7em min(1em, 3vw);
      border-radius: 0.6em;
      background: var(--surface);
      box-shadow: inset 0 0 0 1px var(--border);
      line-height: 1.45;
    }
    /* On a phone, half the indentation lets a whole line show. */
    @media (width < 30rem) {
      pre code {
        font-size: 14px;
        word-spacing: -0.3em;
      }
      table {
        font-size: 14px;
      }
    }
    table {
      border-collapse: collapse;
      line-height: 1.4;
    }
    :where(th, td) {
      padding: 0.35em 0.9em 0.35em 0;
      border-bottom: 1px solid var(--border);
      vertical-align: top;
    }
    :where(th:not([align], [scope])) {
      text-align: start;
    }
    .sr-only {
      position: absolute;
      clip-path: inset(50%);
    }
    :is(.hljs-keyword, .hljs-type, .hljs-literal, .hljs-meta) {
      color: var(--keyword);
    }
    :is(.hljs-title, .hljs-built_in) {
      color: var(--function);
    }
    :is(.hljs-string, .hljs-number) {
      color: var(--literal);
    }
    .hljs-comment {
      color: var(--muted);
    }
  }
</style>
