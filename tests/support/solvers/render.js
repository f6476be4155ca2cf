// Writes a plan as a whole program, in the style's language.
import { collected } from './effects/collected.js';
import { positions } from './effects/positions.js';
import { printed } from './effects/printed.js';
import { returned } from './effects/returned.js';
import { stored } from './effects/stored.js';
import { yielded } from './effects/yielded.js';
import { LANGUAGES } from './languages/index.js';
import { mainOf } from './main.js';
import { namesOf } from './names.js';
import { PEGS } from './pegs.js';
import { MARK, solverOf } from './solver.js';

const EFFECTS = { printed, stored, returned, collected, yielded };

/** An effect says what a move is. It gives `move`, and any of these that it must change. */
function defaultsOf(style, syntax) {
  const { type, values } = PEGS[style.pegs];
  return {
    globals: [],
    helpers: [],
    changedGlobals: style.wording.includes('{step}') ? ['step'] : [],
    returnType: 'void',
    pegType: type,
    pegArgument: (peg) => syntax.literal(values[peg], type),
    extraParameters: [],
    opening: [],
    call: (code) => [syntax.statement(code)],
    exit: [syntax.statement('return')],
    closing: [],
    setUp: [],
    run: (code) => [syntax.statement(code)],
    reset: [],
  };
}

/** Gives the source, and the numbers of the lines that the plan's `marked` steps became. */
export function render(plan, style) {
  const language = LANGUAGES[style.language];
  const syntax = language.syntax(style);
  const defaults = defaultsOf(style, syntax);
  const context = { style, language, syntax, names: namesOf(style), defaults };
  const effectOf = style.storage === 'positions' ? positions : EFFECTS[style.effect];
  const effect = { ...defaults, ...effectOf(context) };
  const { globals, main } = mainOf(effect, context);
  const lines = syntax.program(
    [[...globals, ...effect.globals], ...effect.helpers, solverOf(plan, effect, context)],
    main,
  );
  return {
    source: `${lines.join('\n').replaceAll(MARK, '')}\n`,
    marked: lines.flatMap((line, index) => (line.includes(MARK) ? [index + 1] : [])),
  };
}
