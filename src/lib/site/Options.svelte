<script lang="ts">
  import { SOLVERS } from '$lib/hanoi/solvers';
  import { SOLVER_PANELS } from '$lib/hanoi/settings';
  import PanelPicker from './PanelPicker.svelte';
  import Problems from '$lib/player/panels/Problems.svelte';
  import type { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { pegNames } from '$lib/hanoi/settings/parsers';
  import { solverOptions } from './solver-options';
  import { withSiteWords } from './words';

  let { playback, onclose }: { playback: SolverPlayback; onclose: () => void } = $props();
  const { settings, story } = $derived(playback);
  const words = $derived(withSiteWords(playback.words));
  const { options } = $derived(words.site);
  const { pegs, from, to } = $derived(settings);
  const pegOptions = $derived(pegs.map((name) => [name, name] as const));

  const typedNames = $derived(pegs.join(', '));
  /** About what is in the field, so it goes when other names are put there. */
  let badNames = $derived.by(() => {
    void typedNames;
    return '';
  });

  function rename(text: string): void {
    const { read, allowed } = pegNames(pegs.length);
    const names = read(text);
    badNames = names ? '' : words.problem({ name: 'pegs', value: text, allowed });
    if (names) playback.choose({ pegs: text, from: names[from], to: names[to] });
  }

  /** The two ends stay as they are, and a solver that cannot take them says so. */
  function chooseSolver(solver: string): void {
    const samePegs = SOLVERS.find(({ name }) => name === solver)?.pegCount === pegs.length;
    playback.choose(samePegs ? { solver, from: pegs[from], to: pegs[to] } : { solver });
  }

  /** Choosing the peg at the other end swaps the two. */
  function chooseEnd(end: 'from' | 'to', name: string): void {
    const other = end === 'from' ? 'to' : 'from';
    const otherName = pegs[settings[other]];
    playback.choose({ [end]: name, [other]: name === otherName ? pegs[settings[end]] : otherName });
  }
</script>

<Dialog title={options.title} {words} width={31} {onclose}>
  <div class="options">
    <Choice
      label={options.solver}
      value={settings.solver.name}
      options={solverOptions(words)}
      onchoose={chooseSolver}
    />
    <p>{story.summary}</p>
    <label>
      {words.options.pegs}
      <input
        value={typedNames}
        autocomplete="off"
        aria-invalid={badNames !== ''}
        oninput={() => (badNames = '')}
        onchange={({ currentTarget }) => rename(currentTarget.value)}
      />
    </label>
    {#if badNames}<p class="bad" role="alert">{badNames}</p>{/if}
    <Choice
      label={words.options.from}
      value={pegs[from] ?? ''}
      options={pegOptions}
      onchoose={(name) => chooseEnd('from', name)}
    />
    <Choice
      label={words.options.to}
      value={pegs[to] ?? ''}
      options={pegOptions}
      onchoose={(name) => chooseEnd('to', name)}
    />
    <Problems {playback} />
    <Choice
      label={options.theme}
      value={settings.theme}
      options={Object.entries(options.themes)}
      onchoose={(theme) => playback.choose({ theme })}
    />
    <PanelPicker
      {words}
      offered={SOLVER_PANELS}
      panels={settings.panels}
      onchoose={(panels) => playback.choose({ panels: panels.join() })}
    />
  </div>
</Dialog>

<style>
  .options {
    --field-width: min(14em, 60%);
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6em;
  }
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--muted);
  }
  input {
    width: var(--field-width);
    color: var(--text);
  }
  p {
    min-height: 2.7em;
  }
  .bad {
    color: var(--warning);
    overflow-wrap: anywhere;
  }
</style>
