// What the solver and its parameters are called, and the order in which the pegs come.

export const [SOURCE, SPARE, TARGET] = [0, 1, 2];

export const ORDERS = {
  'source, spare, target': [SOURCE, SPARE, TARGET],
  'source, target, spare': [SOURCE, TARGET, SPARE],
  'target, source, spare': [TARGET, SOURCE, SPARE],
  'computed spare': [SOURCE, TARGET],
};

/** `pegs` are by role. `placed` are by position, so they say nothing of the roles. */
export const NAMES = {
  truthful: { solver: 'hanoi', helper: 'moveDisk', pegs: ['source', 'spare', 'target'] },
  abbreviated: { solver: 'towers', helper: 'moveOne', pegs: ['src', 'aux', 'dst'] },
  plain: { solver: 'solve', helper: 'carry', pegs: ['here', 'other', 'there'] },
  letters: { solver: 'rec', helper: 'act', size: 'k', placed: ['a', 'b', 'c'] },
  meaningless: { solver: 'f', helper: 'g', size: 'm', placed: ['x', 'y', 'z'] },
  portuguese: { solver: 'levar', helper: 'passo', size: 'q', pegs: ['de', 'apoio', 'para'] },
  spanish: { solver: 'resolver', helper: 'mover', pegs: ['origen', 'auxiliar', 'destino'] },
  german: { solver: 'bewege', helper: 'ziehe', pegs: ['von', 'ablage', 'nach'] },
  indonesian: { solver: 'pindah', helper: 'langkah', pegs: ['asal', 'bantu', 'tujuan'] },
};

const SIZE_NAMES = { count: 'n', index: 'i', 'depth from 0': 'depth', 'depth from 1': 'level' };

export function namesOf(style) {
  const { solver, helper, size = SIZE_NAMES[style.size], pegs, placed } = NAMES[style.names];
  // A computed spare is in no position, and takes the last name.
  const byPosition = (role) => placed.at(ORDERS[style.order].indexOf(role));
  return { solver, helper, size, pegs: pegs ?? [SOURCE, SPARE, TARGET].map(byPosition) };
}
