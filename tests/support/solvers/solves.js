// Whether a plan solves the puzzle, found by playing its moves on real pegs.
// The answer is undefined where someone who sees only the program could fairly say either.
import { range } from 'd3';
import { movesOf } from './interpret.js';
import { SOURCE } from './names.js';
import { labelsOf, NUMBERINGS } from './numbering.js';
import { runsOf } from './plan.js';

export function solves(plan, style, kind) {
  const runs = runsOf(style).map((run) => ({ ...run, moves: movesOf(plan, style, run) }));
  if (runs.some(({ moves }) => !moves)) return false;
  if (style.effect === 'stored') return solvesStored(runs, style);
  const answers = runs.map((run) => solvesTold(run, style, kind));
  if (answers.includes(false)) return false;
  return answers.includes(undefined) ? undefined : true;
}

const towerOn = (start, disks) =>
  range(3).map((peg) => (peg === start ? range(disks - 1, -1, -1) : []));

/** Moves the top disk, and gives it: 0 is the smallest. Gives undefined for an illegal move. */
function play(pegs, { from, to }) {
  const disk = pegs[from]?.at(-1);
  if (disk === undefined || from === to || !pegs[to] || pegs[to].at(-1) < disk) return undefined;
  pegs[to].push(pegs[from].pop());
  return disk;
}

const isCarried = (pegs, start, disks) =>
  pegs.some(({ length }, peg) => peg !== start && length === disks);

/** The program holds the pegs itself, so the number of disks and the start are beyond doubt. */
function solvesStored(runs, style) {
  const pegs = towerOn(0, style.disks);
  const labels = labelsOf(style.disks, NUMBERINGS[style.labels]);
  let hasIdleMove = false;
  for (const run of runs) {
    const start = pegs.findIndex(({ length }) => length);
    for (const { disk: label, from: given, to } of run.moves) {
      const isByPosition = style.storage === 'positions';
      const disk = isByPosition ? labels.indexOf(label) : pegs[given]?.at(-1);
      const from = pegs.findIndex((peg) => peg.includes(disk));
      // It puts a disk where it already is, or writes outside the array of positions.
      const isIdle = from === to || (isByPosition && disk < 0);
      if (isIdle) hasIdleMove = true;
      else if (from < 0 || play(pegs, { from, to }) !== disk) return false;
    }
    if (!isCarried(pegs, start, style.disks)) return false;
  }
  return hasIdleMove ? undefined : true;
}

/** The program only tells its moves, so a reader may have another puzzle in mind. */
function solvesTold({ moves, disks, pegs }, style, kind) {
  const labels = labelsIfSolved(moves, pegs[SOURCE], disks);
  if (labels) return style.labels === 'unnamed' || isShifted(labels, style) ? true : undefined;

  const reversed = moves.map((move) => ({ ...move, from: move.to, to: move.from }));
  const readings = saysDirection(style) ? [moves] : [moves, reversed];
  // With a count, a base case that stops one call later is a right solver that takes an index.
  const sizes = kind === 'base test' ? range(style.size === 'count' ? disks : 1, 8) : [disks];
  const solvesAnother = readings.some((reading) =>
    sizes.some((size) => range(3).some((start) => labelsIfSolved(reading, start, size))),
  );
  return solvesAnother ? undefined : false;
}

/** Each disk's label, if the moves carry the tower and keep to one label for each disk. */
function labelsIfSolved(moves, start, disks) {
  const pegs = towerOn(start, disks);
  const labels = [];
  for (const move of moves) {
    const disk = play(pegs, move);
    if (disk === undefined) return undefined;
    if (move.disk === undefined) continue;
    labels[disk] ??= move.disk;
    if (labels[disk] !== move.disk) return undefined;
  }
  const areDistinct = new Set(labels).size === labels.length;
  return areDistinct && isCarried(pegs, start, disks) ? labels : undefined;
}

/** Labels such as 2, 3, 4 are plainly a numbering. Labels such as 0, 2, 3 or -1, 0, 1 are not. */
function isShifted(labels, style) {
  const right = labelsOf(labels.length, NUMBERINGS[style.labels]);
  return labels.every((label, disk) => label >= 0 && label - right[disk] === labels[0] - right[0]);
}

/** A bare pair of pegs does not say which of them is the source. */
function saysDirection({ items, shown, wording, baseWording }) {
  if (['pairs', 'triples'].includes(items) && shown !== 'moves') return false;
  return [wording, baseWording].some((text) => /[\p{L}>→]/u.test(text.replace(/\{\w+\}/g, '')));
}
