<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import GoToMove from './GoToMove.svelte';

  type Props = ComponentProps<typeof GoToMove> & { onclose: () => void };

  let { words, total, ongo, onclose }: Props = $props();
  let dialog = $state<Dialog>();
  let field = $state<GoToMove>();

  onMount(() => field?.focus());

  function go(move: bigint): void {
    ongo(move);
    dialog?.close();
  }
</script>

<!-- For a screen that has no More menu to ask in. -->
<Dialog bind:this={dialog} title={words.keys.actions.goToMove} {words} width={26} {onclose}>
  <GoToMove bind:this={field} {words} {total} ongo={go} />
</Dialog>
