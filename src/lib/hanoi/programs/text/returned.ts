import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import { pairsIn, sameValue, type Value } from '$lib/recording/values';
import { forEachInSlices, yieldToBrowser } from '$lib/recording/yield-to-browser';
import { min, range } from 'd3';
import { pegLinesOf } from '$lib/hanoi/diagnosis/lines';
import { innerCalls, linesRunBy } from '$lib/recording/calls';
import type { Job } from '../job';
import { itemPiece, type TextPiece } from './pieces';

type Contents = string | readonly Value[];

/** The list or the text that a call returned. */
export function returnedBy({ recording, result, end }: RecordedCall): Contents | undefined {
  if (typeof result === 'string') return result;
  const target = new Snapshot(recording, end).follow(result ?? null);
  if (target?.kind === 'string') return target.text;
  if (typeof result === 'object' && result && 'tuple' in result) return result.tuple;
  if (target?.kind !== 'record') return target?.kind === 'list' ? target.cells : undefined;
  // A home-made list is an array and its length.
  const fields = pairsIn(target.cells).map(([, value]) => value);
  const [items, other] = fields.flatMap((value) =>
    recording.objectOf(value)?.kind === 'list' ? [value] : [],
  );
  const cells = other ? undefined : recording.objectOf(items)?.cellsAt(end);
  return cells?.slice(0, min(fields.filter((value) => typeof value === 'number')));
}

/** Where an inner call's result lies in its caller's, and how much room it takes there. */
function rangeOf(
  inner: RecordedCall,
  whole: Contents,
  from: number,
  isLast: boolean,
  snapshot: Snapshot,
): [start: number, length: number] {
  const part = returnedBy(inner) ?? [];
  if (typeof whole === 'string' || typeof part === 'string') {
    if (typeof whole === typeof part) {
      const [text, wanted] = [whole as string, part as string];
      const start = isLast ? text.lastIndexOf(wanted) : text.indexOf(wanted, from);
      return [start, part.length];
    }
  }
  if (typeof whole === 'string') return [-1, 0];
  const nested = whole.findIndex((item, at) => at >= from && sameValue(item, inner.result));
  if (nested >= 0) return [nested, 1];
  // C and C++ copy each item as the list is passed on.
  const copies = /^c(pp)?$/.test(snapshot.recording.program.language);
  const same = (a: Value, b: Value = null): boolean =>
    sameValue(a, b) || (copies && Array.isArray(a) && textOf(a, snapshot) === textOf(b, snapshot));
  const starts = range(from, whole.length - part.length + 1);
  const isAt = (start: number): boolean =>
    typeof part !== 'string' && part.every((item, index) => same(item, whole[start + index]));
  return [(isLast ? starts.findLast(isAt) : starts.find(isAt)) ?? -1, part.length];
}

/** The inner calls whose results are in their caller's, in this order. */
function partsIn(
  whole: Contents,
  inner: readonly RecordedCall[],
  snapshot: Snapshot,
): { step: RecordedCall; start: number; length: number }[] {
  let done = 0;
  return inner.flatMap((step) => {
    // The last result is looked for from the end, since the call's own move may begin like it.
    const [start, length] = rangeOf(
      step,
      whole,
      done,
      inner.length > 1 && step === inner.at(-1),
      snapshot,
    );
    if (start < done) return [];
    done = start + length;
    return [{ step, start, length }];
  });
}

/**
 * Whatever is in a call's result, and did not come from one of its own calls, it put there itself.
 * Each such piece is given a time between the calls whose results it lies between.
 */
export async function shareOut({ recording, first, signature }: Job): Promise<TextPiece[]> {
  const pieces: TextPiece[] = [];
  const movingLines = pegLinesOf(first, signature.pegParameters);

  async function share(call: RecordedCall): Promise<void> {
    const whole = returnedBy(call) ?? [];
    const snapshot = new Snapshot(recording, call.end);
    let [done, since] = [0, call.start];
    const inner = innerCalls(call);
    /** Each piece comes from a line that uses the pegs, or else from before the last inner call. */
    async function own(upTo: number, before: number): Promise<void> {
      const lines = linesRunBy(recording, call, since, before).filter((line) =>
        movingLines.includes(line),
      );
      const part = whole.slice(done, upTo);
      const items = typeof part === 'string' ? part.split(/(?<=\n)/) : part;
      const passed = inner.filter(({ start }) => since < start && start < before);
      await forEachInSlices(items, (item, index) => {
        if (typeof item === 'object' && inner.some(({ result }) => sameValue(result, item))) return;
        const line = lines.at(Math.max(index - items.length, -lines.length)) ?? call.lastLine;
        const next =
          line === call.lastLine
            ? passed.find((one) => one === inner.at(-1) && one !== inner[0])
            : passed.find((one) => one.line > line);
        const made = { time: (next?.start ?? before) - 0.5, call, line };
        pieces.push(
          typeof part === 'string' ? { ...made, text: `${item}` } : itemPiece(item, made, call.end),
        );
      });
    }

    // C++ may work out the right side of a sum first.
    const filled = inner.filter((one) => returnedBy(one)?.length);
    const orders = [filled, filled.toReversed()].map((order) => partsIn(whole, order, snapshot));
    const parts = orders.find(({ length }) => length === filled.length) ?? orders[0] ?? [];
    for (const { step, start, length } of parts) {
      await own(start, step.start);
      await share(step);
      [done, since] = [start + length, step.end];
    }
    await own(whole.length, call.end);
    await yieldToBrowser();
  }

  await share(first);
  return pieces;
}
