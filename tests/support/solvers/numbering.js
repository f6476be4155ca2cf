// Ways to number disks, as expressions in `n`, the solver's parameter, and `total`.
// A rank counts from 1 at the smallest disk. It is a sum, held as the factor of each term.

export const NUMBERINGS = {
  'from 1': { sign: 1, offset: 0 },
  'from 0': { sign: 1, offset: -1 },
  'largest is 1': { sign: -1, offset: 1 },
  'largest is 0': { sign: -1, offset: 0 },
  sizes: { sign: 1, offset: 0, scale: 10 },
};

/** Each kind of size parameter is the number of the call's largest disk, in some numbering. */
export const SIZES = {
  count: NUMBERINGS['from 1'],
  index: NUMBERINGS['from 0'],
  'depth from 1': NUMBERINGS['largest is 1'],
  'depth from 0': NUMBERINGS['largest is 0'],
};

/** The rank of a call's largest disk, plus `more`. */
export function ownRank({ sign, offset }, more = 0) {
  return { n: sign, total: sign < 0 ? 1 : 0, constant: more - sign * offset };
}

export function numberOf({ n = 0, total = 0, constant = 0 }, { sign, offset, scale }) {
  const sum = sumOf([
    [sign * total + (sign < 0 ? 1 : 0), 'total'],
    [sign * n, 'n'],
    [sign * constant + offset, ''],
  ]);
  if (!scale) return sum;
  if (!n && !total) return String(sum * scale);
  return `${sum.includes(' ') ? `(${sum})` : sum} * ${scale}`;
}

/** The factor of a variable is never more than one. */
function sumOf(terms) {
  const signed = terms
    .filter(([factor]) => factor)
    .map(([factor, name]) => `${factor < 0 ? '-' : '+'} ${name || Math.abs(factor)}`);
  return signed.join(' ').replace(/^\+ /, '').replace(/^- /, '-') || '0';
}

export const evaluate = (expression, { n, total }) =>
  Function('n', 'total', `return ${expression}`)(n, total);

/** The labels of a whole tower, from the smallest disk. */
export const labelsOf = (total, numbering) =>
  Array.from({ length: total }, (_, index) =>
    evaluate(numberOf({ constant: index + 1 }, numbering), { total }),
  );
