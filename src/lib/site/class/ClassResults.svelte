<script lang="ts">
  import { csvOf, mistakesIn, type Row } from '$lib/challenges/marking/mark';
  import { download } from '$lib/ui/download';
  import { groups } from 'd3';
  import type { SiteWords } from '../words';
  import Submission from './Submission.svelte';
  import type { ClassWords } from './words';

  let { words, rows }: { words: SiteWords<ClassWords>; rows: readonly Row[] } = $props();

  const say = $derived(words.marking);
  const byChallenge = $derived(
    groups(
      rows.filter(({ checker }) => checker),
      ({ checker }) => checker?.challenge.name ?? '',
    ),
  );
  const mistakes = $derived(mistakesIn(rows));
  const numbers = $derived(
    new Map(
      [...new Set(rows.map(({ student }) => student))].map((student, index) => [
        student,
        index + 1,
      ]),
    ),
  );
  /** Thousands of rows at once would hold up the page. */
  const ROWS_AT_ONCE = 300;
  const GROUPS_AT_ONCE = 8;
  let shownRows = $state(ROWS_AT_ONCE);
  let shownGroups = $state(GROUPS_AT_ONCE);
  let hidesNames = $state(false);
  let opened = $state.raw<{ row: Row; title: string; isAnonymous: boolean }>();

  const nameOf = ({ student }: Row): string =>
    hidesNames ? say.anonymous(numbers.get(student) ?? 0) : student.name;
</script>

<div class="row">
  <div role="status">
    {#each byChallenge as [name, own] (name)}
      <strong>
        {say.summary(name, own.filter(({ result }) => result === 'passed').length, own.length)}
      </strong>
    {/each}
  </div>
  <label><input type="checkbox" bind:checked={hidesNames} /> {say.hideNames}</label>
  <button onclick={() => download('marks.csv', new Blob([csvOf(rows)], { type: 'text/csv' }))}>
    {say.csv}
  </button>
</div>

{#if mistakes.length > 0}
  <h2>{say.mistakes}</h2>
  <ol>
    {#each mistakes.slice(0, shownGroups) as own (own[0])}
      {const [row] = $derived(own)}
      <li>
        <button
          data-mistake
          onclick={() => (opened = { row, title: say.results[row.result], isAnonymous: true })}
        >
          <span><b>{say.count(own.length)}</b> · {row.checker?.challenge.name}</span>
          <strong>{say.results[row.result]}</strong>
          {#if row.call && row.result !== 'error'}<code>{row.call}</code>{:else}<span class="muted">
              {row.said}
            </span>{/if}
        </button>
      </li>
    {/each}
  </ol>
  {#if mistakes.length > shownGroups}
    <p>
      <button onclick={() => (shownGroups = Infinity)}>
        {say.more(mistakes.length - shownGroups)}
      </button>
    </p>
  {/if}
{/if}

<h2>{say.students}</h2>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="table" role="group" aria-label={say.students} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each Object.values(say.columns) as column (column)}<th scope="col">{column}</th>{/each}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, shownRows) as row (row)}
        {const { student, file, checker, passed, result, obstacle, said } = $derived(row)}
        <tr>
          <th scope="row">
            {nameOf(row)}
            {#if student.id && !hidesNames}<span class="muted">{student.id}</span>{/if}
            {#if student.isLate}<span class="muted">({say.late})</span>{/if}
          </th>
          <td class="muted">{hidesNames ? '' : file?.path.replace(/.*\//, '')}</td>
          <td class="whole">{checker?.challenge.name}</td>
          <td class="whole">{checker && `${passed} / ${checker.challenge.cases.length}`}</td>
          <td>
            <strong class={checker && (result === 'passed' ? 'right' : 'wrong')}>
              {say.results[result]}
            </strong>
            {#if result !== 'passed'}<p class="muted">
                {obstacle ? say.obstacles[obstacle] : said}
              </p>{/if}
          </td>
          <td>
            {#if row.program}
              <button
                class="quiet"
                onclick={() => (opened = { row, title: nameOf(row), isAnonymous: hidesNames })}
              >
                {say.show}
              </button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if rows.length > shownRows}
  <p>
    <button onclick={() => (shownRows += ROWS_AT_ONCE)}>
      {say.more(Math.min(ROWS_AT_ONCE, rows.length - shownRows))}
    </button>
  </p>
{/if}
{#if opened}<Submission {words} {...opened} onclose={() => (opened = undefined)} />{/if}

<style>
  .row,
  [role='status'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 1.2em;
  }

  [role='status'] {
    margin-right: auto;
  }

  h2 {
    margin-top: 0.5em;
    font-size: 1.2em;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr));
    gap: 0.6em;
    list-style: none;
  }

  li button {
    display: grid;
    align-content: start;
    justify-content: start;
    gap: 0.15em;
    width: 100%;
    height: 100%;
    padding: 0.6em 0.9em;
    font-weight: 400;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--accent);
  }

  code {
    font: 0.875em var(--mono);
  }

  .table {
    padding: 0.3em 1em;
    overflow-x: auto;
    border-radius: var(--radius);
    background: var(--surface);
  }

  table {
    width: 100%;
    min-width: 44em;
    border-collapse: collapse;
    font-size: 0.9375em;
  }

  th,
  td {
    padding: 0.4em 0.8em 0.4em 0;
    border-bottom: 1px solid var(--shade);
    text-align: start;
    vertical-align: top;
    overflow-wrap: anywhere;
  }

  th {
    min-width: 6em;
  }

  .whole {
    white-space: nowrap;
  }

  .muted {
    color: var(--muted);
    font-weight: 400;
  }

  .right {
    color: var(--right);
  }

  .wrong {
    color: var(--wrong);
  }
</style>
