import type { DataBoard, Scene } from '$lib/player/board/data-board';
import { plainValues } from '$lib/recording/plain';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import { isReference, sameValue } from '$lib/recording/values';
import { isCopiedTo } from '../variables';
import { functionsOf } from './code';
import { describeLane } from './describe';
import { drawRows, type Picture } from './draw';
import { itemsOf, type Part } from './items';
import { ItemKeys } from './keys';
import { rowLabeller } from './labels';
import { changedSpan, laneOf, resultsLane, type Lane } from './lanes';
import { RowReading } from './reading';
import { Results } from './results';
import { givenTo, type Row } from './rows';
import { isBuilt, secondRowFor } from './second-row';
import { rowWordsFor } from './words';

const WIDTH = { least: 250, most: 480, perItem: 29 };

/** A trusted call's part, or else what it changed. */
function bundledIn(lane: Lane, reading: RowReading, call: RecordedCall): Part | null {
  const isOwn = call.definition === reading.recursion.definition;
  return reading.partOf(call) ?? changedSpan(lane) ?? (isOwn ? [0, lane.items.length] : null);
}

function changesBy(reading: RowReading, call: RecordedCall, lang: string): string | undefined {
  const { recursion, row } = reading;
  const owner = recursion.ownerOf(call);
  if (call.end > Math.min(recursion.recording.cuts.calls, recursion.recording.time))
    return undefined;
  if (owner === call && isCopiedTo(call, row.variable)) return undefined;
  const value =
    owner && row.passing === 'slices'
      ? givenTo(owner, row.variable)
      : reading.valueAt(owner, owner ? call.start : call.end);
  const [before, after] = [call.start, call.end].map((time) =>
    itemsOf(value, new Snapshot(call.recording, time)),
  );
  if (before === undefined || after === undefined) return undefined;
  const words = rowWordsFor(lang);
  if (after.length > before.length) return words.added(after.length - before.length);
  if (after.length < before.length) return words.removed(before.length - after.length);
  let changed = 0;
  for (let index = 0; index < after.length; index++)
    if (!sameValue(before[index], after[index])) changed++;
  return changed > 0 ? words.changed(changed) : undefined;
}

export function rowBoard(recursion: Recursion, row: Row, rows: readonly Row[]): DataBoard {
  const functions = functionsOf(recursion);
  const reading = new RowReading(recursion, row, functions);
  const second = secondRowFor(reading, rows, functions);
  const built = second instanceof RowReading && isBuilt(second.row) ? second : undefined;
  const keys = new ItemKeys();

  function secondIn(scene: Scene, main: Lane): Picture['second'] {
    if (second instanceof Results) {
      const words = rowWordsFor(scene.lang);
      const name = second.areReturned ? words.returned : words.afterwards;
      return { role: 'results', lane: resultsLane(second, main, name, scene) };
    }
    const lane = second && laneOf(second, scene);
    // What has been built so far is not floor, though the call will not touch it.
    if (built) return { role: 'built', lane: lane && { ...lane, part: null } };
    return second && { role: 'input', lane };
  }

  function pictureOf(scene: Scene): Picture | undefined {
    const { bundle: text, returned, now } = scene;
    const main = laneOf(reading, scene);
    if (!main) return undefined;
    const part = text !== undefined && returned ? bundledIn(main, reading, returned) : null;
    return {
      main,
      now,
      isData: !row.isBlank,
      second: secondIn(scene, main),
      bundle: part && text !== undefined ? { part, text } : undefined,
      floorCaption: rowWordsFor(scene.lang).floor,
    };
  }

  return {
    leastWidth: Math.max(WIDTH.least, Math.min(WIDTH.most, 24 + WIDTH.perItem * row.first.length)),
    stateAt(scene) {
      const { now, stack } = scene;
      const value = reading.valueAt(recursion.ownerOf(stack.at(-1)), now.time) ?? null;
      const lane = laneOf(reading, scene);
      // A pointer to an array of one item would be read as that item.
      const whole = isReference(value) && !value[1] ? ([value[0]] as const) : value;
      const part = lane?.part?.map((index) => Math.min(index, lane.items.length));
      return { value: plainValues(now)(whole), part: part ?? null };
    },
    draw(scene, size) {
      const picture = pictureOf(scene);
      return picture ? drawRows(picture, size, keys) : [];
    },
    describe(scene) {
      const [picture, words] = [pictureOf(scene), rowWordsFor(scene.lang)];
      if (!picture) return words.absent(reading.name);
      const { main, second: { role, lane } = {}, bundle, now } = picture;
      const other = lane && (role === 'results' ? { ...lane, part: null } : lane);
      return [
        ...describeLane(main, now, words),
        ...(bundle ? [words.bundle(bundle.text)] : []),
        ...(other ? describeLane(other, now, words) : []),
      ].join(words.space);
    },
    labelsOf: rowLabeller(reading, built),
    sizeOf(call) {
      const part = reading.partOf(call);
      return part ? part[1] - part[0] : undefined;
    },
    changesBy: (call, lang) => changesBy(reading, call, lang),
  };
}
