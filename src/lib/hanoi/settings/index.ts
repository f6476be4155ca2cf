import * as parse from '$lib/settings/parsers';
import { namedIn, readCommon, Reader } from '$lib/settings/read';
import {
  PANELS,
  type Reading,
  type Schema,
  type Settings,
  type Written,
} from '$lib/settings/schema';
import { write } from '$lib/settings/write';
import { LANGUAGES, ORDERS, type Language, type Order } from '../listings/listing';
import type { Solution, Solver } from '../solver';
import { solver as classic } from '../solvers/classic';
import { MAX_DISKS, type Peg, type Task } from '../tower';
import * as own from './parsers';

/** The settings of a built-in solver's run. */
export interface SolverSettings extends Settings {
  readonly disks: number;
  readonly solver: Solver;
  readonly pegs: readonly string[];
  readonly from: Peg;
  readonly to: Peg;
  readonly code: Language;
  readonly order: Order;
  readonly format: string;
}

export const NAMES = [
  ...(['disks', 'solver', 'pegs', 'from', 'to', 'depth', 'move', 'until', 'steps'] as const),
  ...([
    'panels',
    'board',
    'code',
    'order',
    'format',
    'lang',
    'theme',
    'speed',
    'autoplay',
  ] as const),
  ...(['caption', 'at', 'trusted', 'opened', 'reveal'] as const),
] as const satisfies (keyof SolverSettings)[];
export type Name = (typeof NAMES)[number];

/** A solver prints nothing but its moves, which have a panel of their own. */
export const SOLVER_PANELS = PANELS.filter((panel) => panel !== 'output');
const USUAL_PANELS = SOLVER_PANELS.filter((panel) => panel !== 'moves');

export const taskOf = ({ disks, from, to }: SolverSettings): Task => ({
  n: disks,
  source: from,
  target: to,
});

export const writtenIn = (entries: Iterable<readonly [string, string]>): Written =>
  namedIn(entries, NAMES);

export const defaultPegs = ({ pegCount }: Solver): string[] => [...'ABCD'].slice(0, pegCount);

function readPair(reader: Reader, solver: Solver, pegs: readonly string[]): [Peg, Peg] {
  const from = reader.read('from', own.peg(pegs)) ?? 0;
  let named = reader.read('to', own.peg(pegs));
  if (named === from) {
    reader.refuse(
      'to',
      own.advised((say) => say.otherPeg(pegs.toSpliced(from, 1))),
    );
    named = undefined;
  }
  const badPair = own.advised((say) => say.pair(solver.name, pegs), true);
  const takes = (a: Peg, b: Peg): boolean => a !== b && (solver.takes?.(a, b) ?? true);
  // The last peg that the solver can reach from the source.
  const reachable = [...pegs.keys()].findLast((peg) => takes(from, peg));
  if (reachable === undefined) {
    reader.refuse('from', badPair);
    return [0, pegs.length - 1];
  }
  if (named === undefined) return [from, reachable];
  if (takes(from, named)) return [from, named];
  reader.refuse('to', badPair);
  return [from, reachable];
}

export const languagesOf = ({ sources }: Solver): Language[] =>
  LANGUAGES.filter((language) => language in sources);

function readCode(reader: Reader, solver: Solver): Language {
  const aliases = { 'c++': 'cpp', js: 'javascript', py: 'python' } as const;
  const code = reader.read('code', parse.oneOf(LANGUAGES, aliases)) ?? 'python';
  if (code in solver.sources) return code;
  reader.refuse(
    'code',
    own.advised((say) => say.listing(solver.name, languagesOf(solver))),
  );
  return 'python';
}

export function readSettings(written: Written): Reading<SolverSettings> {
  const reader = new Reader(written);
  const disks = Number(reader.read('disks', parse.whole(BigInt(MAX_DISKS))) ?? 3);
  const solver = reader.read('solver', own.solver) ?? classic;
  const pegs = reader.read('pegs', own.pegNames(solver.pegCount)) ?? defaultPegs(solver);
  const [from, to] = readPair(reader, solver, pegs);
  const run = solver.solve({ n: disks, source: from, target: to });
  const settings: SolverSettings = {
    ...{ disks, solver, pegs, from, to },
    ...readCommon(reader, run, USUAL_PANELS, { kinds: ['pegs'], names: [] }),
    code: readCode(reader, solver),
    order: reader.read('order', parse.oneOf(ORDERS)) ?? 'spare-target',
    format: reader.read('format', own.format) ?? 'move',
  };
  return { settings, problems: reader.problems };
}

export const SOLVER_SCHEMA: Schema<SolverSettings, Solution> = {
  names: NAMES,
  read: readSettings,
  textOf(settings, name) {
    if (name === 'solver') return settings.solver.name;
    if (name === 'from' || name === 'to') return settings.pegs[settings[name]];
    // Every release understands this name for the board.
    return name === 'panels' ? settings.panels.join().replace('board', 'pegs') : undefined;
  },
  sameRun: (a, b) =>
    a.disks === b.disks && a.solver === b.solver && a.from === b.from && a.to === b.to,
  runOf: (settings) => settings.solver.solve(taskOf(settings)),
};

export const writeSettings = (settings: SolverSettings): Record<string, string> =>
  write(SOLVER_SCHEMA, settings);
