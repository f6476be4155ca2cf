<script lang="ts">
  import type { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
  import type { Sentence } from '$lib/player/sentence';
  import type { RecordedCall } from '$lib/recording/recorded-call';
  import { clipped } from '$lib/recording/text';
  import { onMount, untrack } from 'svelte';
  import { outcomeText, Questioning, type Reply } from './diagnosis/questioning';
  import { callName } from './explain';
  import { focusOn, mark } from './focus';
  import { challengeWordsFor } from './words';

  interface Props {
    playback: RecordingPlayback;
    onblame: (lines: number[]) => void;
    onclose: () => void;
  }

  let { playback, onblame, onclose }: Props = $props();

  const say = $derived(challengeWordsFor(playback.words.tag).mistake.find);
  const questioning = $derived(new Questioning(playback.run));
  let replies = $state.raw<(readonly [RecordedCall, Reply])[]>([]);
  const stage = $derived(questioning.stageAfter(replies));
  const REPLIES = ['right', 'wrong', 'unsure'] as const;
  const MAX_TEXT = 120;

  const sentence = $derived.by((): Sentence => {
    if (stage.kind === 'none')
      return { text: stage.isSure ? say.noMistake : say.unsure, stress: '' };
    const { kind, text } = outcomeText(stage.call, playback.run);
    return {
      text: say.did[kind](callName(stage.call), clipped(text, MAX_TEXT)),
      stress: stage.kind === 'asking' ? say.ask : say.found(stage.inner.length, stage.isSure),
    };
  });

  $effect(() => {
    const [now, replyTo] = [stage, questioning.repliesFor(replies)];
    const judged = [...replies.map(([call]) => call), ...(now.kind === 'found' ? now.inner : [])];
    untrack(() => {
      mark(
        playback,
        judged.filter((call) => replyTo(call) === 'right'),
        judged.filter((call) => replyTo(call) === 'wrong'),
      );
      if (now.kind !== 'none') focusOn(playback, now.call, () => sentence);
      onblame(now.kind === 'found' ? [now.call.lastLine] : []);
    });
  });

  onMount(() => {
    const own = playback;
    return () => (own.remark = own.verdicts = undefined);
  });
</script>

<div
  role="group"
  aria-label={say.start}
  data-finding={stage.kind}
  data-call={'call' in stage ? callName(stage.call) : undefined}
>
  <p class="heading">{stage.kind === 'asking' ? say.question(replies.length + 1) : say.start}</p>
  <p>{sentence.text} <strong>{sentence.stress}</strong></p>
  <div class="row">
    {#if stage.kind === 'asking'}
      {const { call } = $derived(stage)}
      {#each REPLIES as reply (reply)}
        <button onclick={() => (replies = [...replies, [call, reply]])}>
          {say.answers[reply]}
        </button>
      {/each}
    {/if}
    {#if replies.length > 0}<button class="quiet" onclick={() => (replies = replies.slice(0, -1))}>
        {say.undo}
      </button>{/if}
    <button class="quiet" onclick={onclose}>{say.stop}</button>
  </div>
</div>

<style>
  [role='group'] {
    display: grid;
    gap: 0.4em;
    padding: 0.6em 0.8em;
    border-radius: 0.6em;
    background: var(--soft);
    box-shadow: inset 0.22em 0 var(--accent);
    overflow-wrap: anywhere;
  }

  .heading {
    color: var(--accent);
    font-weight: 600;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35em;
  }
</style>
