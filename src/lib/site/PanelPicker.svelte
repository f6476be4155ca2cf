<script lang="ts">
  import type { Panel } from '$lib/settings/schema';
  import type { SiteWords } from './words';

  interface Props {
    words: SiteWords;
    offered: readonly Panel[];
    panels: readonly Panel[];
    onchoose: (panels: Panel[]) => void;
  }

  let { words, offered, panels, onchoose }: Props = $props();
</script>

<fieldset>
  <legend>{words.site.options.panels}</legend>
  {#each offered as panel (panel)}
    {const shown = $derived(panels.includes(panel))}
    <label>
      <input
        type="checkbox"
        checked={shown}
        disabled={shown && offered.filter((other) => panels.includes(other)).length === 1}
        onchange={() =>
          onchoose(offered.filter((other) => panels.includes(other) !== (other === panel)))}
      />
      {words.panels[panel]}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.7em;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.2em;
    color: var(--muted);
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-height: 1.8em;
  }
</style>
