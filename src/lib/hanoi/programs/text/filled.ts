import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Change, Recording } from '$lib/recording/recording';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import type { Value } from '$lib/recording/values';
import { groupInSlices, mapInSlices } from '$lib/recording/yield-to-browser';
import { greatest } from 'd3';
import { during } from '$lib/recording/calls';
import { assignmentsDuring, outerFrames, placesAround } from '../data/places';
import type { TextPiece } from './pieces';

const byteIn = (cell: Value | undefined): number | undefined =>
  typeof cell === 'object' && cell && 'char' in cell ? cell.char.charCodeAt(0) : undefined;

/**
 * What some changes to one C string added to it. A cell that already held its character is not
 * recorded as changed, so the text is read from the string as it ends up.
 */
export function charactersAdded(
  changes: readonly Change[],
  first: RecordedCall,
): TextPiece[] | undefined {
  const [{ object, added }] = changes as [Change];
  if (byteIn(added[0]) === undefined || !/^c(pp)?$/.test(first.recording.program.language))
    return undefined;
  const bytesAt = (time: number): Uint8Array =>
    Uint8Array.from(object.cellsAt(time), (cell) => byteIn(cell) ?? 0);
  const [bytes, decoder] = [bytesAt(first.end), new TextDecoder()];
  let done = Math.max(bytesAt(first.start).indexOf(0), 0);
  return changes.map(({ time, call, line, index, added: cells }) => {
    const from = done;
    done = Math.max(done, index + cells.length - Number(!byteIn(cells.at(-1))));
    return { time, call, line, text: decoder.decode(bytes.subarray(from, done), { stream: true }) };
  });
}

/** A number that rises by one at each of some times. */
interface Counter {
  readonly from: number;
  readonly times: readonly number[];
}

async function counterIn(recording: Recording, first: RecordedCall): Promise<Counter | undefined> {
  const variables = assignmentsDuring(outerFrames(first.caller), first).map(
    ({ frame, name, times }) => ({
      from: frame.variableAt(name, first.start),
      to: frame.variableAt(name, first.end),
      times,
    }),
  );
  const rises = during(recording.changes, first).filter(
    ({ removed: [old], added: [now] }) => typeof old === 'number' && now === old + 1,
  );
  const cells = [
    ...(await groupInSlices(rises, ({ object, index }) => `${object.number} ${index}`)).values(),
  ].map((own) => ({
    from: own[0]?.removed[0],
    to: own.at(-1)?.added[0],
    times: own.map(({ time }) => time),
  }));
  const counters = [...variables, ...cells].flatMap(({ from, to, times }) =>
    typeof from === 'number' && to === from + times.length ? [{ from, times }] : [],
  );
  return greatest(counters, ({ times }) => times.length);
}

/** C has no lists that grow, so programs fill arrays and count. Each rise of the count is one item. */
export async function filledDuring(
  recording: Recording,
  first: RecordedCall,
): Promise<TextPiece[]> {
  const counter = await counterIn(recording, first);
  if (!counter) return [];
  const { from, times } = counter;
  const before = Snapshot.atStartOf(first);
  const after = new Snapshot(recording, Math.min(first.end, recording.time));
  const arrays = new Map(
    placesAround(first, outerFrames(first.caller), first.start).flatMap(({ path, valueAt }) => {
      const [old, now] = [before, after].map((snapshot) =>
        snapshot.follow(valueAt(snapshot.time) ?? null),
      );
      if (old?.kind !== 'list' || now?.kind !== 'list' || old.cells.length < from + times.length)
        return [];
      const isFilled = times
        .slice(0, 3)
        .some(
          (_, index) =>
            textOf(old.cells[from + index] ?? null, before) !==
            textOf(now.cells[from + index] ?? null, after),
        );
      return isFilled
        ? [[parseInt(now.key), { name: path.at(-1), cells: now.cells }] as const]
        : [];
    }),
  );
  return mapInSlices(arrays.size > 0 ? times : [], (time, index) => {
    const items = [...arrays.values()].map(
      ({ name, cells }) => `${name}=${textOf(cells[from + index] ?? null, after, 200)}`,
    );
    return { ...recording.occurrenceAt(time), text: `${items.join(' ')}\n` };
  });
}
