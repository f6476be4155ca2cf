<script lang="ts">
  import type { PlayerWords } from '../words';
  import type { KeyBinding } from '../keys';
  import Dialog from '$lib/ui/Dialog.svelte';

  type Scope = keyof PlayerWords['keys']['scopes'];

  interface Props {
    words: PlayerWords;
    scopes: Partial<Record<Scope, readonly KeyBinding<never, never>[]>>;
    onclose: () => void;
  }

  let { words, scopes, onclose }: Props = $props();

  const shown = $derived((Object.keys(scopes) as Scope[]).filter((scope) => scopes[scope]?.length));
  const width = $derived(shown.includes('presenting') ? 78 : shown.length > 1 ? 54 : 26);
  const ARROWS: Record<string, string> = {
    ArrowLeft: '←',
    ArrowRight: '→',
    ArrowUp: '↑',
    ArrowDown: '↓',
  };

  const capOf = (key: string): string =>
    key === ' ' ? words.keys.space : (ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key));
</script>

<Dialog title={words.keys.title} {words} {width} {onclose}>
  <div class="columns">
    {#each shown as scope (scope)}
      <div class="scope">
        <h3>{words.keys.scopes[scope]}</h3>
        <dl>
          {#each scopes[scope] as { keys, action } (action)}
            <div>
              <dt>{words.keys.actions[action]}</dt>
              <dd>
                {#each keys as key (key)}<kbd>{capOf(key)}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </div>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    columns: 20em;
    column-gap: 2.5em;
  }
  .scope {
    padding-bottom: 0.8em;
    break-inside: avoid;
  }
  h3 {
    margin-bottom: 0.3em;
    color: var(--muted);
    font-size: 1em;
  }
  dl div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    padding: 0.17em 0;
  }
  dd {
    display: flex;
    gap: 0.2em;
  }
  kbd {
    min-width: 1.5em;
    padding: 0 0.35em;
    border: 1px solid var(--border);
    border-radius: 0.35em;
    background: var(--shade);
    font: inherit;
    text-align: center;
  }
</style>
