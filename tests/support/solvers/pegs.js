// The values that stand for the three pegs.

export const PEGS = {
  letters: { type: 'char', values: ['A', 'B', 'C'] },
  'lower case': { type: 'char', values: ['a', 'b', 'c'] },
  '1-3': { type: 'int', values: [1, 2, 3] },
  '0-2': { type: 'int', values: [0, 1, 2] },
  words: { type: 'string', values: ['left', 'middle', 'right'] },
  'numbers as letters': { type: 'int', values: [0, 1, 2], letters: ['A', 'B', 'C'] },
};

/** What a reader of the output calls each peg. */
export function pegNamesOf(style) {
  const { values, letters = values } = PEGS[style.pegs];
  return letters.map(String);
}
