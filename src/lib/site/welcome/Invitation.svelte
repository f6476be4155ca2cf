<script lang="ts">
  import { resolve } from '$app/paths';
  import { queryOf } from '$lib/settings/write';
  import Icon from '$lib/ui/Icon.svelte';
  import type { UiWords } from '$lib/ui/words';
  import { keepingLanguage } from '../language';
  import type { SiteWords } from '../words';

  let { words, ondismiss }: { words: SiteWords<UiWords>; ondismiss: () => void } = $props();

  const say = $derived(words.site.welcome);
  const query = $derived(queryOf(keepingLanguage(words)));
</script>

<!-- eslint-disable svelte/no-navigation-without-resolve -- resolved, plus a query -->
<aside aria-label={say.title}>
  <p><strong>{say.what}</strong> <span>{say.tree}</span></p>
  <a class="course" href={resolve('/lessons/') + query}>{say.course}</a>
  <a href={resolve('/code/') + query}>{say.program}</a>
  <button class="quiet" aria-label={say.dismiss} onclick={ondismiss}><Icon name="close" /></button>
</aside>

<style>
  aside {
    display: flex;
    align-items: center;
    gap: 0.5em;
    height: calc(var(--invitation-height) - 0.4rem);
    margin: 0 1.25rem 0.4rem;
    padding: 0 0.3em 0 0.9em;
    border-radius: var(--radius);
    background: var(--soft);
    font-size: 0.9375rem;
    line-height: 1.2;
  }
  p {
    flex: 1;
  }
  strong {
    font-weight: 600;
  }
  a {
    padding: 0.4em 0.8em;
    border-radius: 2em;
    background: var(--surface);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
  }
  .course {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (width < 75rem) {
    span {
      display: none;
    }
  }
  @media (width < 720px) {
    aside {
      flex-wrap: wrap;
      align-content: center;
      gap: 0.15em 0.4em;
      margin-inline: 0.45rem;
      padding-left: 0.6em;
      font-size: 0.875rem;
    }
    p {
      flex: 100%;
    }
    a {
      padding: 0.3em 0.6em;
    }
    button {
      margin-left: auto;
    }
  }
  @media print {
    aside {
      display: none;
    }
  }
</style>
