<script lang="ts">
  import type { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
  import { sheetNames, sheetRows, sheetTree, tableInstruction } from '$lib/sharing/worksheet';
  import { actionOf } from '$lib/hanoi/player/narrate';
  import { range } from 'd3';
  import SheetTree from './SheetTree.svelte';
  import { withSiteWords } from '../words';
  import { sharingWordsFor } from '$lib/sharing/words';

  let { playback, answers }: { playback: SolverPlayback; answers: boolean } = $props();
  const { settings, run, trust, story } = $derived(playback);
  const words = $derived(withSiteWords(sharingWordsFor(playback.lang)));
  const { listing } = $derived(playback.narrator);
  const { worksheet } = $derived(words);
  const { pegs, from, to } = $derived(settings);
  const { legend, inSentences: names, inCells } = $derived(sheetNames(pegs));

  const tree = $derived(settings.solver.recursive ? sheetTree(run.first, trust) : undefined);
  const rows = $derived(sheetRows(run, trust));

  /** Short tables side by side, so that 32 rows fit under the tree. */
  const ROWS_EACH = 8;
  const tables = $derived(
    range(0, rows.length, ROWS_EACH).map((start) => rows.slice(start, start + ROWS_EACH)),
  );
  const title = $derived(answers ? worksheet.key : worksheet.title);
</script>

<section aria-label={title}>
  <div class="top">
    <h2>
      {title}: {worksheet.task(story.title, settings.disks, names[from] ?? '', names[to] ?? '')}
    </h2>
    {#if !answers}<span>{worksheet.name} ________________________</span>{/if}
  </div>
  <p>
    {worksheet.pegs(legend)}
    {words.pegs.goal(names[to] ?? '')}
    {story.rule?.(names)}
    {story.summary}
  </p>

  {#if tree}
    <p><strong>{worksheet.fillTree}</strong> {tree.cutTo ? worksheet.cut(tree.cutTo) : ''}</p>
    <div class="tree"><SheetTree {words} {pegs} layout={tree.layout} {answers} /></div>
  {/if}

  <p>
    <strong>{tableInstruction(words, run, rows)}</strong>
    {worksheet.total}
    <span class="answer">{answers ? worksheet.count(run.size.effects) : '__________'}</span>
  </p>
  <div class="tables">
    {#each tables as steps, index (index)}
      <table>
        <thead>
          <tr>
            {#each worksheet.columns as column (column)}<th scope="col">{column}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each steps as step, row (step.start)}
            {const action = $derived(actionOf(step, inCells))}
            <tr>
              <th scope="row">{index * ROWS_EACH + row + 1}{step.kind === 'call' ? ' △' : ''}</th>
              {#each [worksheet.load(action), action.from, action.to] as cell, column (column)}
                <td class="answer">{answers ? cell : ''}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
    {#if tables.length <= 2 && listing.length <= 10}<pre>{listing.join('\n')}</pre>{/if}
  </div>
  {#if tree?.layout.nodes.some(({ shape }) => shape === 'trusted')}<p>
      {worksheet.trustedRows}
    </p>{/if}
</section>

<style>
  @page {
    size: landscape;
    margin: 10mm;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    max-width: 1060px;
    margin: 0 auto 1em;
    padding: 1.5em 2em;
    background: #fff;
    font-size: 14px;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1em;
  }
  h2 {
    font-size: 1.3em;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14.5em, 1fr));
    align-items: start;
    gap: 1em;
  }
  pre {
    grid-column: span 2;
    margin: 0 0 0 2em;
    font: 1em / 1.55 var(--mono);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }
  th,
  td {
    height: 1.8em;
    padding: 0;
    border: 1px solid var(--line);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th {
    font-weight: 500;
  }
  /* The pegs' names need more room than the numbers. */
  th:nth-child(n + 3) {
    width: 29%;
  }
  .answer {
    color: var(--accent);
    font-weight: 600;
  }
  @media print {
    /* Just under the height of A4 on its side, which is less than Letter's. */
    section {
      min-height: 187mm;
      margin: 0;
      padding: 0 1px;
    }
    /* The tree is the one part that can give way, so it takes what the text and tables leave. */
    .tree {
      position: relative;
      flex: 1;
      min-height: 50mm;
      max-height: 96mm;
    }
    .tree > :global(svg) {
      position: absolute;
      height: 100%;
    }
    section:not(:last-of-type) {
      break-after: page;
    }
  }
</style>
