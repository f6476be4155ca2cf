import { greatest, group, max, min, pairs, sort, sum } from 'd3';
import type { Doubts } from '../doubts';
import { commonest } from '../job';
import type { Labelling } from '../program-move';
import type { Sizes } from '../size';
import { isNumber } from './forms';
import { isSameByDepth, type Route } from './routes';
import { labelSaid } from './wording';

/** The column that may name the disk. One that is not called so has to go with the depth. */
export function labelColumn({ form, from, to, pegColumns }: Route): number | undefined {
  const numbers = form.columns.filter(
    (column) => column !== from && column !== to && form.valuesIn(column).every(isNumber),
  );
  const unnamed = numbers.filter((column) => {
    const values = form.rows.map(({ words }) => Number(words[column]));
    const countsUp = pairs(values).every(([a, b]) => a < b);
    const mayBe = labelSaid(form, column) !== 'step' && !pegColumns.includes(column);
    return mayBe && !countsUp && isSameByDepth(form.rows, column);
  });
  return (
    numbers.find((column) => labelSaid(form, column) === 'disk') ??
    unnamed.find((column) => form.varies(column)) ??
    unnamed.find(
      (column) =>
        labelSaid(form, column) !== 'count' &&
        Number(form.example.words[column]) <= (numbers.length > 1 ? 1 : 4),
    )
  );
}

/** A number in a move, beside the size of the call that gave it. */
export interface NumberSaid {
  readonly site: string;
  readonly value: number;
  readonly size: number;
}

export interface DiskLabels {
  readonly labelling?: Labelling;
  diskOf(value: number): number | undefined;
}

const AS_WRITTEN: DiskLabels = { diskOf: (value) => value };
const IGNORED: DiskLabels = { diskOf: () => undefined };

const usualLabels = (disks: number): DiskLabels[] => [
  AS_WRITTEN,
  { labelling: 'from-zero', diskOf: (value) => value + 1 },
  { labelling: 'from-largest', diskOf: (value) => disks + 1 - value },
  { labelling: 'from-largest', diskOf: (value) => disks - value },
];

/** Where the calls do not say which disk is meant, the one that moves most often is the smallest. */
function byUse(values: readonly number[], disks: number): DiskLabels {
  const [lowest, smallest] = [min(values) ?? 1, commonest(values) ?? 1];
  if ((max(values) ?? 0) > disks + 1) return { ...IGNORED, labelling: 'sizes' };
  const fits = ({ diskOf }: DiskLabels): boolean =>
    diskOf(smallest) === 1 && (smallest === lowest || diskOf(lowest) === disks);
  return usualLabels(disks).find(fits) ?? AS_WRITTEN;
}

/** Which disk each number stands for, from how the numbers go with the sizes of their calls. */
export function diskLabels(
  labels: readonly NumberSaid[],
  disks: number,
  sizes: Sizes | undefined,
  isCalledDisk: boolean,
  doubts: Doubts,
): DiskLabels {
  const values = labels.map(({ value }) => value);
  const levels = sort(
    group(labels, ({ size }) => size),
    ([size]) => size,
  ).map(([, alike]) => [...new Set(alike.map(({ value }) => value))]);
  const unexplained = (labelled = AS_WRITTEN): DiskLabels =>
    isCalledDisk || doubts.ask('numbered') ? labelled : IGNORED;
  if (new Set(values).size === 1 && levels.length > 1)
    return unexplained(usualLabels(disks).find(({ diskOf }) => diskOf(values[0] ?? 1) === 1));
  if (!sizes || (levels.length === 1 && new Set(values).size > 1)) return byUse(values, disks);

  const steps = pairs(levels.flat(), (a, b) => b - a);
  const areSizes =
    levels.every(({ length }) => length === 1) &&
    new Set(steps.map(Math.sign)).size <= 1 &&
    (steps.length === 0 || steps.some((step) => Math.abs(step) > 1)) &&
    (max(values) ?? 0) > disks + 1;
  if (areSizes) return { ...IGNORED, labelling: 'sizes' };

  const sites = [...group(labels, ({ site }) => site).values()];
  // A line that counts down over several sizes does not do so by a slip.
  const votes = ({ diskOf, labelling }: DiskLabels): number =>
    sum(sites, (site) => {
      const isDeliberate =
        labelling === 'from-largest' && new Set(site.map(({ size }) => size)).size > 1;
      return site.every(({ value, size }) => diskOf(value) === size) ? 1 + Number(isDeliberate) : 0;
    });
  const best = greatest(
    [...usualLabels(disks), { labelling: 'sizes', diskOf: sizes.of } as const],
    votes,
  );
  if (best && votes(best) > 0) return best;
  return sites.some(
    (site) => group(site, ({ size }) => size).size < new Set(site.map(({ value }) => value)).size,
  )
    ? byUse(values, disks)
    : unexplained();
}
