// Moves kept as items, to be printed later: pairs, triples, strings, or the lines of one text.
import { PEGS } from '../pegs.js';
import { moveSentence, printMove, tidied } from '../sentences.js';

/**
 * The language's container for the style's items, with `itemOf` a move and `show` for a whole
 * container. A language gives a `list` and a `text`, each with `empty`, `add` and `addAll`.
 */
export function containerOf({ style, language, syntax }) {
  const { items, wording } = style;
  const { type } = PEGS[style.pegs];
  const pair = [
    { type, name: 'start', key: 'from' },
    { type, name: 'end', key: 'to' },
  ];
  const fields = { pairs: pair, triples: [{ type: 'int', name: 'disk', key: 'disk' }, ...pair] }[
    items
  ];
  const container =
    items === 'text' ? language.text(style, syntax) : language.list(fields, style, syntax);

  function itemOf(move) {
    if (fields) return { before: [], item: container.tuple(fields.map(({ key }) => move[key])) };
    const { before, parts } = moveSentence(move, style, syntax);
    return { before, item: syntax.text(items === 'text' ? tidied([...parts, '\n']) : parts) };
  }

  function show(code) {
    if (items === 'text') return [syntax.write([{ type: container.type, code }])];
    if (style.shown === 'whole list') return [container.printWhole(code)];
    return container.each(code, (values) => {
      if (!fields) return [syntax.print([{ type: 'string', code: values[0] }])];
      const move = Object.fromEntries(fields.map(({ key }, index) => [key, values[index]]));
      return printMove({ ...move, wording }, style, syntax);
    });
  }

  function addMove(move) {
    const { before, item } = itemOf(move);
    return [...before, container.add('moves', item)];
  }

  return { declarations: [], ...container, itemOf, addMove, show };
}
