<script lang="ts">
  import { sum } from 'd3';
  import { MONO_CHARACTER_PX, textWidth } from '../layout/text';
  import type { FrameText, VariableText } from '../narrator';
  import { widestValue } from './value-widths';

  interface Props {
    text: FrameText;
    /** Changes when the frame is another call's. */
    id: unknown;
    width: number;
    /** It may take a second line where one is too short for it. */
    wraps: boolean;
  }

  let { text, id, width, wraps }: Props = $props();
  const { call, note, locals, hole, changed = [], parts } = $derived(text);
  const variables = $derived(parts?.variables ?? []);
  const parameters = $derived(variables.filter(({ isParameter }) => isParameter));
  const others = $derived(variables.filter(({ isParameter }) => !isParameter));

  const GAPS_PX = 30;
  const lengths = $derived(
    variables.map(({ value, isNameOnly }) => (isNameOnly ? 0 : value.length)),
  );
  const namesLength = $derived(
    (parts?.name || call).length + sum(variables, ({ name }) => `${name}=, `.length),
  );
  const holePx = $derived(Math.min((hole?.length ?? 0) * MONO_CHARACTER_PX, width / 2));
  const columnsBeside = (px: number): number => (width - GAPS_PX - px) / MONO_CHARACTER_PX;
  /** The hole says more than the note, so the note gives way where the values need its room. */
  const showsNote = $derived(
    !hole || namesLength + sum(lengths) <= columnsBeside(holePx + textWidth(note) + GAPS_PX / 2),
  );
  const columns = $derived(
    columnsBeside(holePx + (showsNote ? textWidth(note) : 0) - (wraps ? width - GAPS_PX : 0)),
  );
  const widest = $derived(widestValue(lengths, columns - namesLength));
  const isCut = $derived(
    widest < Infinity ||
      variables.some(({ value, isNameOnly }) => isNameOnly || value.endsWith('…')) ||
      (others.length === 0 && !!locals),
  );

  const ownId = $derived(id);
  let open = $derived.by(() => (void ownId, false));
  const wholeText = (): string =>
    variables.map(({ name, whole }) => `${name} = ${whole}`).join('\n') || (locals ?? '');
</script>

{#snippet listed(some: readonly VariableText[])}
  {#each some as { name, value, isNameOnly }, index (name)}{index > 0 ? ', ' : ''}<svelte:element
      this={changed.includes(name) ? 'mark' : 'span'}
    >
      {name}{#if !isNameOnly}=<span
          class={{ cut: value.length > widest }}
          style:max-width={value.length > widest ? `${widest + 0.1}ch` : undefined}
        >
          {value}
        </span>{/if}
    </svelte:element>{/each}
{/snippet}

{#snippet line()}
  <span class={['line', { wraps }]}>
    <code class="call">
      {#if parts?.name}{parts.name}({@render listed(parameters)}){:else}{call}{/if}
    </code>
    {#if locals}
      <code class="locals">
        {#if others.length > 0}{@render listed(others)}{:else}{locals}{/if}
      </code>
    {/if}
    <span class="waits" title={hole && `${note}: ${hole}`}>
      <span class={{ unseen: !showsNote }}>{note}</span>
      {#if hole}<samp data-hole>{hole}</samp>{/if}
    </span>
  </span>
{/snippet}

{#if isCut || open}
  <details bind:open>
    <summary onpointerenter={({ currentTarget }) => (currentTarget.title = wholeText())}>
      {@render line()}
    </summary>
    {#if open}<p>{wholeText()}</p>{/if}
  </details>
{:else}
  {@render line()}
{/if}

<style>
  details,
  .line {
    flex: 1;
    min-width: 0;
  }
  summary {
    display: block;
    cursor: pointer;
  }
  .line,
  .waits {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 0 1em;
  }
  code,
  samp,
  p {
    font: 1em / 1.25 var(--mono);
    font-variant-ligatures: none;
  }
  code,
  .waits > *,
  .cut {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  .cut {
    display: inline-block;
    vertical-align: bottom;
  }
  .wraps {
    flex-wrap: wrap;
  }
  .wraps code {
    white-space: pre-wrap;
  }
  .call,
  samp,
  p {
    color: var(--text);
  }
  .locals {
    flex-shrink: 100;
    min-width: 1ch;
    color: var(--muted);
  }
  .waits {
    flex: none;
    max-width: 55%;
    margin-left: auto;
  }
  samp {
    font-weight: 600;
  }
  .line :global(mark) {
    border-radius: 0.25em;
    background: color-mix(in srgb, var(--literal) 16%, var(--surface));
    color: var(--literal);
    font-weight: 700;
  }
  p {
    padding: 0.3em 0 0.2em 1em;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
