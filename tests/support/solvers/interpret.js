// Runs a plan directly, to learn which moves its program makes.
import { SOURCE, SPARE, TARGET } from './names.js';
import { evaluate, numberOf, SIZES } from './numbering.js';

/** No call on four disks goes this deep and comes back. */
const MAX_DEPTH = 12;

class EndlessRecursion extends Error {}

/** The moves of one run, each `{ disk, from, to }`, or undefined if it never ends. */
export function movesOf(plan, style, { disks, pegs }) {
  const isText = style.given === 'prompt text' && disks === style.disks;
  const total = isText ? String(disks) : disks;

  function call(n, given, depth) {
    if (depth > MAX_DEPTH) throw new EndlessRecursion();
    const isComputed = style.order === 'computed spare';
    const own = isComputed ? given.with(SPARE, 3 - given[SOURCE] - given[TARGET]) : given;
    const moves = [];
    for (const step of stepsOf(plan, evaluate(plan.test.code, { n, total }))) {
      if (step.type === 'return') break;
      const pegs = step.pegs.map((role) => own[role]);
      if (step.type === 'move') {
        const disk = step.disk && Number(evaluate(step.disk, { n, total }));
        moves.push({ disk, from: pegs[0], to: pegs[1] });
        continue;
      }
      // A generator that nobody reads does not run.
      const isUnread = style.effect === 'yielded' && (step.isDropped || step.isReturned);
      // The argument may also assign to `n`.
      const [size, after] = evaluate(`[${step.before ?? step.size}, n]`, { n, total });
      n = after;
      const result = isUnread ? [] : call(size, pegs, depth + 1);
      if (step.isReturned) return style.effect === 'returned' ? result : [...moves, ...result];
      if (!step.isDropped) moves.push(...result);
    }
    return moves;
  }

  try {
    return call(evaluate(numberOf({ total: 1 }, SIZES[style.size]), { total }), pegs, 0);
  } catch (error) {
    if (error instanceof EndlessRecursion) return undefined;
    throw error;
  }
}

function stepsOf({ layout, base, recursive }, passesTest) {
  if (layout === 'guard') return passesTest ? recursive : [];
  if (!passesTest) return recursive;
  return layout === 'else' ? base : [...base, ...recursive];
}
