<script lang="ts">
  import { highlight } from './highlight';

  let { text: line }: { text: string } = $props();
</script>

{#each highlight(line) as { text, kind }, place (place)}{#if kind}<span class={kind}>
      {text}
    </span>{:else}{text}{/if}{/each}

<style>
  .keyword {
    color: var(--keyword);
  }
  .function {
    color: var(--function);
  }
  .number,
  .string {
    color: var(--literal);
  }
  .comment {
    color: var(--muted);
  }
</style>
