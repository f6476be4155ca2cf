<script lang="ts" generics="Tab extends string">
  import type { Snippet } from 'svelte';
  import { scrollOwnPageTo } from './scroll';

  interface Props {
    label: string;
    tabs: readonly Tab[];
    names: Record<Tab, string>;
    children: Snippet<[Tab]>;
  }

  let { label, tabs, names, children }: Props = $props();
  const id = $props.id();
  let wanted = $state<Tab>();
  const shown = $derived(wanted && tabs.includes(wanted) ? wanted : tabs[0]);

  let panel = $state<HTMLElement>();

  /** On a phone the tabs sit at the bottom edge, with their panel below the fold. */
  function show(tab: Tab): void {
    wanted = tab;
    if (panel) scrollOwnPageTo(panel);
  }

  function turn(event: KeyboardEvent & { currentTarget: HTMLElement }, index: number): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    const next = (index + by + tabs.length) % tabs.length;
    wanted = tabs[next];
    const buttons = event.currentTarget.parentElement?.querySelectorAll('button');
    buttons?.[next]?.focus({ preventScroll: true });
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab)}
    <button
      id="{id}-{tab}"
      role="tab"
      aria-selected={tab === shown}
      aria-controls={id}
      tabindex={tab === shown ? 0 : -1}
      onclick={() => show(tab)}
      onkeydown={(event) => turn(event, index)}
    >
      {names[tab]}
    </button>
  {/each}
</div>
<div bind:this={panel} {id} role="tabpanel" aria-labelledby="{id}-{shown}">
  {#if shown}{#key shown}{@render children(shown)}{/key}{/if}
</div>

<style>
  [role='tablist'] {
    display: flex;
    gap: 0.2em;
    margin-bottom: -0.25em;
    font-size: 0.875em;
  }
  button {
    flex: 1;
    min-height: 2em;
    padding: 0 0.3em;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  [aria-selected='true'] {
    border-color: var(--line);
    background: var(--surface);
    color: var(--text);
    font-weight: 600;
  }
  [role='tabpanel'] {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
