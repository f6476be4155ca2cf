// A move takes a disk off one peg in memory, and puts it on another.
import { labelsOf, numberOf, NUMBERINGS } from '../numbering.js';
import { pegNamesOf, PEGS } from '../pegs.js';
import { printMove } from '../sentences.js';

const VARIABLES = ['pegA', 'pegB', 'pegC'];

/**
 * A language's storage gives `push(peg, disk)`, `pop(peg)` and `show(peg)`, and either `create`
 * for one peg or `createAll`. `pop` is a `value`, with any statements `before` and `after` it.
 */
export function stored(context) {
  const { style, language, syntax, names, defaults } = context;
  const storage = language.storages[style.storage](style, syntax);
  const isWrittenOut = storage.takesDisks && style.given === 'literal';
  const disks = isWrittenOut ? labelsOf(style.disks, NUMBERINGS[style.labels]) : [];
  const pegs = pegsOf(storage, style.top === 'first' ? disks : disks.toReversed(), context);

  const transfer = (from, to) => {
    const { before = [], value, after = [] } = storage.pop(pegs.at(from));
    if (style.shown !== 'moves') return [...before, ...storage.push(pegs.at(to), value), ...after];
    return [
      ...[...before, syntax.declare('int', 'disk', value), ...after],
      ...storage.push(pegs.at(to), 'disk'),
      ...printMove({ wording: style.wording, disk: 'disk', from, to }, style, syntax),
    ];
  };
  const helper = {
    name: names.helper,
    parameters: ['p', 'r'].map((name) => ({ type: pegs.type, name })),
    changedGlobals: defaults.changedGlobals,
  };
  const hasHelper = style.route === 'helper';
  const finalState = pegNamesOf(style).flatMap((name, peg) => [
    syntax.write([`${name}: `]),
    ...storage.show(pegs.at(pegs.argument(peg))),
  ]);
  return {
    globals: [...(storage.declarations ?? []), ...pegs.globals],
    helpers: hasHelper ? [syntax.define(helper, transfer('p', 'r'))] : [],
    changedGlobals: [],
    pegType: pegs.type,
    pegArgument: pegs.argument,
    move: ({ from, to }) =>
      hasHelper ? [syntax.statement(`${names.helper}(${from}, ${to})`)] : transfer(from, to),
    setUp: [...pegs.locals, ...(isWrittenOut ? [] : filling(storage, pegs, context))],
    run: (call) => [syntax.statement(call), ...(style.shown === 'final state' ? finalState : [])],
  };
}

/** Declares the pegs. The solver is given either the pegs themselves, or their keys in a global. */
function pegsOf(storage, disks, { style, syntax, defaults }) {
  const keyed = { locals: [], type: defaults.pegType, argument: defaults.pegArgument };
  if (storage.createAll) return { ...keyed, globals: storage.createAll(disks), at: (key) => key };

  const { type, parameterType, create, refer = (place) => place } = storage;
  const created = pegNamesOf(style).map((name, peg) => create({ name, disks: peg ? [] : disks }));
  if (style.reach === 'indexed') {
    const { declaration, at } = syntax.lookup(type, 'pegs', PEGS[style.pegs].values, created);
    return { ...keyed, globals: [declaration], at: (key) => refer(at(key)) };
  }
  return {
    globals: [],
    locals: VARIABLES.map((name, peg) => syntax.declare(type, name, created[peg])),
    type: parameterType ?? type,
    argument: (peg) => refer(VARIABLES[peg]),
    at: (peg) => peg,
  };
}

function filling(storage, pegs, { style, syntax }) {
  const total = style.given === 'literal' ? style.disks : 'total';
  const label = numberOf({ n: 1 }, NUMBERINGS[style.labels]).replace('total', total);
  return syntax.countDown('n', total, storage.push(pegs.at(pegs.argument(0)), label));
}
