<script lang="ts">
  import { edgeOf } from '$lib/player/layout/tree';
  import type { ProgramSheet } from '$lib/sharing/program-worksheet';
  import type { Subject } from '$lib/sharing/subject';
  import type { SharingWords } from '$lib/sharing/words';
  import { SHEET } from '$lib/sharing/worksheet';
  import { max } from 'd3';

  interface Props {
    words: SharingWords;
    subject: Subject;
    input: string;
    sheet: ProgramSheet;
    answers: boolean;
  }

  let { words, subject, input, sheet, answers }: Props = $props();

  const { worksheet } = $derived(words);
  const say = $derived(worksheet.program);
  const { tree, rows, asks } = $derived(sheet);
  const { listing } = $derived(subject.playback.narrator);
  const title = $derived(answers ? worksheet.key : worksheet.title);
  /** A longer listing goes under the tables, and on to further pages. */
  const LINES_BESIDE = 44;
  const half = $derived(Math.ceil(rows.length / 2));
  const tables = $derived(rows.length > 8 ? [rows.slice(0, half), rows.slice(half)] : [rows]);
  const layout = $derived(
    tree && { ...tree.layout, boxHeight: Math.min(tree.layout.boxHeight, 34) },
  );
  const calls = $derived(layout?.nodes.filter(({ step }) => step.kind === 'call') ?? []);
  const TRIANGLE = 22;
</script>

<section aria-label={title} class={{ beside: listing.length <= LINES_BESIDE }}>
  <header>
    <h2>{title}: {say.task(subject.title)}</h2>
    {#if !answers}<span>{worksheet.name} ________________________</span>{/if}
  </header>
  <div class="work">
    <p>
      <strong>{tree ? say.fill : say.fillFirst(rows.length)} {asks && say.asks[asks][1]}</strong>
      {tree && say.tree}
      {say.only([...new Set(rows.map(({ step }) => step.name))])}
      {rows.some(({ isTrusted }) => isTrusted) ? say.trusted : ''}
    </p>
    {#if layout}
      {const { boxHeight } = $derived(layout)}
      <svg
        viewBox="0 -8 {SHEET.width} {(max(calls, ({ y }) => y) ?? 0) +
          boxHeight / 2 +
          TRIANGLE +
          12}"
        role="img"
        aria-label={words.tree.title}
      >
        {#each calls as node (node.step.start)}
          {const caller = $derived(layout.nodes[node.parent])}
          {const number = $derived(
            rows.findIndex(({ step }) => step.start === node.step.start) + 1,
          )}
          {const width = $derived(Math.min(node.room - 2, number ? 64 : 160))}
          {#if caller}<path d={edgeOf(caller, node, layout)} />{/if}
          <g transform="translate({node.x} {node.y})">
            {#if rows[number - 1]?.isTrusted}<path d="M0,{boxHeight / 2}l14,{TRIANGLE}h-28Z" />{/if}
            <rect x={-width / 2} y={-boxHeight / 2} {width} height={boxHeight} rx="8" />
            <text>{number || words.tree.main}</text>
          </g>
        {/each}
      </svg>
    {/if}
    <div class="tables">
      {#each tables as own, index (index)}
        <table>
          <thead>
            <tr>
              <th scope="col">{worksheet.columns[0]}</th>
              <th scope="col">{say.call}</th>
              {#if asks}<th scope="col">{say.asks[asks][0]}</th>{/if}
            </tr>
          </thead>
          <tbody>
            {#each own as row (row.step.start)}
              {const number = $derived(rows.indexOf(row) + 1)}
              <tr>
                <th scope="row">{number}{row.isTrusted ? ' △' : ''}</th>
                <!-- The first call is given, as the example. -->
                <td class={{ answer: number > 1 }}>{answers || number === 1 ? row.call : ''}</td>
                {#if asks}<td class="answer">{answers ? (row.outcome ?? '–') : ''}</td>{/if}
              </tr>
            {/each}
          </tbody>
        </table>
      {/each}
    </div>
  </div>
  <div class="program">
    <ol>
      {#each listing as line, index (index)}<li style:--indent="{line.search(/\S|$/) + 4}ch">
          {line}
        </li>{/each}
    </ol>
    {#if input}<p><strong>{say.input}</strong></p>
      <pre>{input}</pre>{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.6em 1.4em;
    padding: 1.5em 2em;
    background: #fff;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: baseline;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.4em;
  }

  .work {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.6em;
  }

  .program {
    font-size: 11px;
  }

  .program :is(ol, pre) {
    margin: 0;
    font: 1em / 1.3 var(--mono);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }

  .program ol {
    padding: 0 0 1em 3em;
  }

  li {
    padding-left: var(--indent);
    text-indent: calc(-1 * var(--indent));
  }

  li::marker {
    color: var(--muted);
  }

  @media print, (width >= 56em) {
    .beside {
      grid-template-columns: 5fr 9fr;
    }

    .beside .work {
      order: 1;
    }

    section:not(.beside) ol {
      columns: 2;
      column-gap: 4em;
    }
  }

  svg {
    width: 100%;
    max-height: 52mm;
    font-size: 19px;
    text-anchor: middle;
  }

  path,
  rect {
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.5;
  }

  text {
    fill: var(--text);
    dominant-baseline: central;
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20em, 100%), 1fr));
    align-items: start;
    gap: 0.8em;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    height: 27px;
    padding: 0 0.4em;
    border: 1px solid var(--line);
    font-weight: 500;
    line-height: 1.1;
  }

  th:first-child {
    width: 3.4em;
    padding: 0;
  }

  th:nth-child(3) {
    width: 52%;
  }

  td {
    font-size: 11.5px;
  }

  .answer {
    color: var(--accent);
  }

  @media print {
    section {
      padding: 0 1px;
    }
  }
</style>
