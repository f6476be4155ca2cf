// Every way to get one step of a plan wrong. A step that could be blamed is `marked`.
import { SIZES } from './numbering.js';
import { labelOf, sizeBy, sizeFor, testOf } from './plan.js';

// prettier-ignore
const TESTS = [
  ['==', -1], ['==', 0], ['==', 1], ['==', 2], ['!=', 1],
  ['<', 0], ['<=', 1], ['>', 0], ['>', 1], ['>=', 0],
];

const marked = (step, change) => ({ ...step, ...change, marked: true });

/** Each is `{ kind, part, plan }`. Some leave the program's text as it was. */
export function* mutationsOf(plan, style) {
  for (const test of TESTS) {
    const changed = { ...plan, test: marked({ code: testOf(test, style) }) };
    yield { kind: 'base test', part: 'base', plan: changed };
  }
  for (const block of ['base', 'recursive']) {
    for (const [index, step] of plan[block].entries()) {
      for (const [kind, ...steps] of replacementsOf(step, style)) {
        const changed = { ...plan, [block]: plan[block].toSpliced(index, 1, ...steps) };
        yield { kind, part: step.part, plan: changed };
      }
    }
  }
  const [clear, largest, rebuild] = plan.recursive;
  for (const recursive of [
    [marked(largest), marked(clear), rebuild],
    [clear, marked(rebuild), marked(largest)],
    [marked(rebuild), largest, marked(clear)],
  ]) {
    yield { kind: 'wrong order', plan: { ...plan, recursive } };
  }
}

/** Each is a kind, and then the steps that take this one's place. */
function* replacementsOf(step, style) {
  // Where a case is one `return` of all its steps, that cannot go alone.
  const returnsSteps = ['expression', 'extended'].includes(style.joining);
  if (step.type !== 'return' || !returnsSteps) yield ['removed'];
  if (step.type === 'return') return;
  yield ['doubled', marked(step), marked(step)];
  for (const pegs of otherPegs(step.pegs)) yield [`${step.type} peg`, marked(step, { pegs })];
  const changes = step.type === 'call' ? callChanges(step, style) : diskChanges(step, style);
  for (const [kind, change] of changes) yield [kind, marked(step, change)];
}

function* otherPegs(pegs) {
  for (const place of pegs.keys()) {
    for (const other of [0, 1, 2]) yield pegs.with(place, other);
  }
  yield pegs.toReversed();
  if (pegs.length < 3) return;
  for (const places of ['102', '021', '120', '201']) yield [...places].map((place) => pegs[place]);
}

function* diskChanges({ disk, rank }, style) {
  if (disk === undefined) return;
  const shifted = [-1, 1].map((more) => ({ ...rank, constant: rank.constant + more }));
  for (const other of [...shifted, { constant: 1 }]) {
    yield ['move disk', { disk: labelOf(other, style) }];
  }
}

function* callChanges({ part }, style) {
  const { language, effect, joining } = style;
  const sizes = [...[0, -1, -2, 1].map((more) => sizeBy(more, style)), sizeFor(1, style)];
  for (const size of sizes) yield ['call count', { size }];

  const isOperand = joining === 'expression';
  // C++ evaluates operands in no fixed order, and Python's assignment is no expression.
  if (part !== 'largest' && !(isOperand && ['cpp', 'python'].includes(language))) {
    const sign = SIZES[style.size].sign < 0 ? '+' : '-';
    const assignment = `n ${sign}= 1`;
    if (language === 'python') yield ['decrement', { before: assignment, size: 'n' }];
    else for (const size of [`${sign}${sign}n`, assignment]) yield ['decrement', { size }];
  }
  if (isOperand) return;
  if (effect === 'returned' || effect === 'yielded') yield ['dropped result', { isDropped: true }];
  // Java refuses to compile the statements after a return.
  if (language !== 'java') yield ['early return', { isReturned: true }];
}
