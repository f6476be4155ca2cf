<script lang="ts">
  import { plainText } from '$lib/player/sentence';
  import type { ProgramLanguage } from '$lib/recording/events';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Snippet } from 'svelte';
  import CaseTable from './CaseTable.svelte';
  import type { Challenge } from './challenge';
  import type { Result } from './check';
  import { inLanguage } from './data';
  import { findingsFor, sentenceFor } from './explain';
  import { nameIn } from './starter';
  import type { ChallengeWords } from './words';

  interface Props {
    words: ChallengeWords;
    challenge: Challenge;
    language: ProgramLanguage;
    result: Result;
    isLineShown: boolean;
    /** Absent while the player is at the call. */
    onshowcall: (() => void) | undefined;
    /** For a program that passes. */
    onwards?: Snippet;
  }

  let {
    words,
    challenge,
    language,
    result,
    isLineShown = $bindable(),
    onshowcall,
    onwards,
  }: Props = $props();

  const say = $derived(words.challenge);
  const { kind, passed, cause, call, callText, line, isStale, hint } = $derived(result);
  const findings = $derived(findingsFor(result, words));
  const sentence = $derived(sentenceFor(result, challenge, language, words));
  const called = $derived(
    inLanguage(callText ?? '', language).replace(/^[^(]+/, (name) => nameIn(language, name)),
  );
  const SIGNS = { true: '✓', false: '✗', undefined: '?' };
  let showsCases = $state(false);
</script>

<div
  data-result={kind}
  data-passed={passed}
  data-cases={challenge.cases.length}
  data-call={callText}
  data-line={line}
>
  <p class={['score', kind]}>{say.score(passed, challenge.cases.length)}</p>
  {#if findings.length > 0}
    <ul>
      {#each findings as { isMet, text } (text)}
        <li class={`${isMet}`}>
          <b aria-hidden="true">{SIGNS[`${isMet}`]}</b>
          <span class="unseen">{say.findings.states[`${isMet}`]}</span>
          {text}
        </li>
      {/each}
    </ul>
  {/if}
  {#if cause?.is === 'wrong'}
    <p class="sentence">{sentence.text} <strong>{sentence.stress}</strong></p>
    <p class="note">{cause.helper ? say.nearest(called, cause.helper) : say.smallest(called)}</p>
  {:else if cause?.is === 'endless' || cause?.is === 'limit'}
    <p class="note">{plainText(sentence)}</p>
  {:else if kind !== 'passed'}
    <p>{sentence.text} <code>{sentence.stress}</code></p>
  {/if}
  {#if hint?.kind === 'node'}<p>{say.hints.node(hint.type)}</p>
  {:else if hint}<p>
      {'line' in hint ? say.hints[hint.kind](hint.line) : say.hints[hint.kind]}
    </p>{/if}
  {#if isStale}<p>{say.stale}</p>{/if}
  {#if result.skippedLine}<p>{say.skipped(result.skippedLine)}</p>{/if}
  {#if isLineShown && line && findings.length > 0}
    <p>{cause?.is === 'wrong' ? say.lineIs(line) : say.callsAt(line)}</p>
  {/if}
  <div class="row">
    {#if kind === 'passed'}{@render onwards?.()}{/if}
    {#if line && findings.length > 0 && !isLineShown}
      <button class="idea" onclick={() => (isLineShown = true)}>{say.showLine}</button>
    {/if}
    {#if call && onshowcall}<button onclick={onshowcall}>{say.showCall}</button>{/if}
    <button onclick={() => (showsCases = true)}>{say.allCases}</button>
  </div>
</div>
{#if showsCases}
  <Dialog title={say.allCases} {words} width={50} onclose={() => (showsCases = false)}>
    <CaseTable {words} {challenge} {language} {result} />
  </Dialog>
{/if}

<style>
  [data-result] {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: 0.45em;
    overflow-wrap: anywhere;
  }

  .score {
    color: var(--muted);
    font-weight: 600;
  }

  .passed {
    color: var(--right);
  }

  ul {
    display: grid;
    gap: 0.35em;
    list-style: none;
  }

  li {
    --tone: var(--right);

    display: flex;
    gap: 0.5em;
    font-weight: 600;
  }

  .false {
    --tone: var(--wrong);
  }

  .undefined {
    --tone: var(--muted);

    color: var(--muted);
    font-weight: 400;
  }

  b {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
    text-align: center;
  }

  .sentence {
    position: var(--sentence-position, static);
    clip-path: var(--sentence-clip, none);
  }

  .note {
    color: var(--muted);
  }

  code {
    font: 0.94em var(--mono);
    font-variant-ligatures: none;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45em;
    margin-top: 0.15em;
  }

  .idea {
    border-color: var(--accent);
    background: var(--soft);
    color: var(--accent);
  }
</style>
