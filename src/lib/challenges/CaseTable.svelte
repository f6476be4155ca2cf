<script lang="ts">
  import type { ProgramLanguage } from '$lib/recording/events';
  import { clipped } from '$lib/recording/text';
  import { answerText } from './answers';
  import type { Answer, Challenge } from './challenge';
  import type { Result } from './check';
  import { callText, inLanguage } from './data';
  import { nameIn } from './starter';
  import type { ChallengeWords } from './words';

  interface Props {
    words: ChallengeWords;
    challenge: Challenge;
    language: ProgramLanguage;
    result?: Result;
  }

  let { words, challenge, language, result }: Props = $props();

  const say = $derived(words.challenge);
  const MAX_TEXT = 200;
  const textOf = (answer: Answer): string =>
    clipped(
      challenge.compare
        .map((aspect) => answerText(challenge, answer, aspect, language) || say.nothing)
        .join('; '),
      MAX_TEXT,
    );
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{say.columns.call}</th>
      <th scope="col">{say.columns.due}</th>
      {#if result}<th scope="col">{say.columns.given}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each challenge.cases as { values, due }, index (index)}
      {const own = $derived(result?.cases[index])}
      <tr>
        <td>{inLanguage(callText(nameIn(language, challenge.functionName), values), language)}</td>
        <td>{textOf(due)}</td>
        {#if result}
          <td class={own && (own.isRight ? 'right' : 'wrong')}>
            {own
              ? `${own.isRight ? '✓' : '✗'} ${own.given ? textOf(own.given) : say.noAnswer}`
              : say.notRun}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9375em;
  }

  th,
  td {
    padding: 0.35em 1em 0.35em 0;
    border-bottom: 1px solid var(--shade);
    text-align: start;
    vertical-align: top;
  }

  th {
    color: var(--muted);
    font-weight: 600;
  }

  td {
    min-width: 5em;
    font-family: var(--mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }

  .right {
    color: var(--right);
  }

  .wrong {
    color: var(--wrong);
  }
</style>
