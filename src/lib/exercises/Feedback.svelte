<script lang="ts">
  import { scrollOwnPageTo } from '$lib/ui/scroll';
  import type { WordedRemark } from './context';

  let { remark }: { remark: WordedRemark | undefined } = $props();
  let element = $state<HTMLElement>();

  // On a phone it may lie below the screen. Plain remarks come unasked, and must not move the page.
  $effect(() => {
    if (element && remark && remark.tone !== 'plain') scrollOwnPageTo(element);
  });

  const SIGNS = { right: '✓', wrong: '✗', plain: '' };
</script>

<p bind:this={element} role="status" class={remark?.tone} data-feedback={remark?.tone}>
  {#if remark}
    {#if SIGNS[remark.tone]}<b aria-hidden="true">{SIGNS[remark.tone]}</b>{/if}
    <span>{remark.text}</span>
  {/if}
</p>

<style>
  p {
    --tone: var(--accent);
    display: flex;
    align-items: center;
    gap: 0.7em;
    line-height: 1.4;
    scroll-margin-bottom: 3.6em;
    overflow-wrap: anywhere;
  }
  p[data-feedback] {
    min-height: 3.9em;
    padding: 0.5em 0.9em;
    border-radius: 0.6em;
    background: color-mix(in srgb, var(--tone) 9%, var(--surface));
    box-shadow: inset 0.22em 0 var(--tone);
  }
  .right {
    --tone: var(--right);
  }
  .wrong {
    --tone: var(--wrong);
  }
  b {
    flex: none;
    color: var(--tone);
    font-size: 1.25em;
  }
  @container (width < 28em) {
    p[data-feedback] {
      padding: 0.35em 0.5em 0.35em 0.8em;
      font-size: 0.9375em;
      line-height: 1.3;
    }
  }
</style>
