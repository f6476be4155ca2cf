// A move is a printed line.
import { isValue, moveSentence, printMove } from '../sentences.js';

export function printed(context) {
  const { style, syntax } = context;
  if (style.route === 'helper') return throughHelper(context);
  if (style.route === 'pieces') return { move: (move) => inPieces(move, context) };
  return { move: (move) => printMove(move, style, syntax) };
}

function throughHelper({ style, syntax, names, defaults }) {
  const { wording } = style;
  const own = { disk: 'd', from: 'p', to: 'r', spare: 'v' };
  const keys = Object.keys(own).filter((key) => wording.includes(`{${key}}`));
  const signature = {
    name: names.helper,
    parameters: keys.map((key) => ({
      type: key === 'disk' ? 'int' : defaults.pegType,
      name: own[key],
    })),
    changedGlobals: defaults.changedGlobals,
  };
  return {
    changedGlobals: [],
    helpers: [syntax.define(signature, printMove({ ...own, wording }, style, syntax))],
    move: (move) => [
      syntax.statement(`${names.helper}(${keys.map((key) => move[key]).join(', ')})`),
    ],
  };
}

/** Each piece ends with a value, but for the last. */
function inPieces(move, { style, syntax }) {
  const { before, parts } = moveSentence(move, style, syntax);
  const pieces = [[]];
  for (const part of parts) {
    pieces.at(-1).push(part);
    if (isValue(part) && part !== parts.at(-1)) pieces.push([]);
  }
  return [...before, ...pieces.slice(0, -1).map(syntax.write), syntax.print(pieces.at(-1))];
}
