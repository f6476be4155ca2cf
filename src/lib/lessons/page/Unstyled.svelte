<script lang="ts">
  import Theme from '$lib/ui/Theme.svelte';
  import { getAllContexts, mount, unmount, type Snippet } from 'svelte';

  interface Props {
    element?: HTMLElement;
    height?: string;
    children: Snippet;
  }

  let { element = $bindable(), height, children }: Props = $props();

  const context = getAllContexts();

  function fill(host: HTMLElement): () => void {
    const target = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    const view = mount(Theme, { target, context, props: { theme: 'auto', children } });
    return () => void unmount(view);
  }
</script>

<!-- The prose's rules for lists and code must not reach a player's own. -->
<div bind:this={element} style:height {@attach fill}></div>
