// Writes the main program: it finds the number of disks, calls the solver and prints around it.
import { evaluate, numberOf, SIZES } from './numbering.js';
import { pegNamesOf } from './pegs.js';
import { PHRASES } from './phrases.js';
import { runsOf } from './plan.js';
import { filled, integer } from './sentences.js';
import { callOf } from './solver.js';

export function mainOf(effect, context) {
  const { style, syntax } = context;
  const isNumbered = style.wording.includes('{step}');
  const total = totalOf(context);
  const reset = [...effect.reset, ...(isNumbered ? [syntax.statement('step = 0')] : [])];
  const runs = runsOf(style).flatMap((run, index) => [
    ...(index ? reset : []),
    ...runOf(run, effect, context),
  ]);
  return {
    globals: [...total.globals, ...(isNumbered ? [syntax.global('int', 'step', '0')] : [])],
    main: [...total.main, ...effect.setUp, ...runs],
  };
}

/** Gives the variable `total` its value. */
function totalOf({ style, syntax }) {
  const { given, disks, globalTotal, speech } = style;
  if (given === 'literal') return { globals: [], main: [] };
  if (given === 'constant') return { globals: [syntax.constant('total', disks)], main: [] };
  const declaration = (globalTotal ? syntax.global : syntax.declare)('int', 'total', '0');
  const declarations = style.language === 'python' ? [] : [declaration];
  const reading = syntax.read('total', PHRASES[speech].prompt);
  return globalTotal
    ? { globals: declarations, main: reading }
    : { globals: [], main: [...declarations, ...reading] };
}

function runOf({ disks, pegs, isCounted }, effect, context) {
  const { style, syntax } = context;
  const isLiteral = style.given === 'literal' || disks !== style.disks;
  const size = numberOf({ total: 1 }, SIZES[style.size]);
  const argument = isLiteral ? evaluate(size, { total: disks }) : size;
  const call = callOf(argument, pegs.map(effect.pegArgument), effect, context);

  const [from, spare, to] = pegs.map((peg) => pegNamesOf(style)[peg]);
  const values = { from, spare, to, disks: isLiteral ? String(disks) : integer('total') };
  const say = (phrase, moves = `(1 << ${isLiteral ? disks : 'total'}) - 1`) =>
    phrase ? [syntax.print(filled(phrase, { ...values, moves: integer(moves) }))] : [];
  const count = () => say(PHRASES[style.speech].total[0], effect.count(call));
  if (isCounted) return count();
  return [
    ...say(style.heading),
    ...(style.shown === 'count' ? count() : [...effect.run(call), ...say(style.total)]),
    ...say(style.closing),
  ];
}
