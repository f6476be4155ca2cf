import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecordedObject } from '$lib/recording/recorded-object';

const items = (maxLength) => fc.array(fc.nat(), { maxLength, size: 'max' });
const splices = fc.array(fc.tuple(fc.nat(), fc.nat(4), items(4)), { maxLength: 80, size: 'max' });

test('the start of an object, at any time, is that of an array which was changed alike', () => {
  fc.assert(
    fc.property(items(30), splices, fc.nat(12), (first, changes, most) => {
      const object = new RecordedObject(1, 'list', 'list', 0, first);
      const arrays = [first];
      for (const [place, wanted, added] of changes) {
        const before = arrays.at(-1);
        const index = place % (before.length + 1);
        const count = Math.min(wanted, before.length - index);
        object.change({ time: arrays.length, line: 1 }, index, count, added);
        arrays.push(before.toSpliced(index, count, ...added));
      }
      const times = [...arrays.keys()];
      expect(times.map((time) => object.cellsAt(time))).toEqual(arrays);
      expect(times.map((time) => [object.cellsAt(time, most), object.lengthAt(time)])).toEqual(
        arrays.map((array) => [array.slice(0, most), array.length]),
      );
    }),
    { seed: 1883 },
  );
});
