import { LANGUAGES, ORDERS, type Language } from '$lib/hanoi/listings/listing';
import type { Solver } from '$lib/hanoi/solver';
import { solver as classic } from '$lib/hanoi/solvers/classic';
import { MAX_DISKS } from '$lib/hanoi/tower';
import { lastPosition, totalMoves, type Peg } from '$lib/trace/run';
import * as parse from './parsers';
import { NAMES, PANELS, THEMES } from './schema';
import type { Allowed, Name, Problem, Settings, Written } from './schema';

export interface Reading {
  /** Always usable: a bad value is replaced by its default. */
  readonly settings: Settings;
  readonly problems: readonly Problem[];
}

/** Picks the settings out of a query or a list of attributes. Other names are not ours to judge. */
export const writtenIn = (entries: Iterable<readonly [string, string]>): Written =>
  namedIn(entries, NAMES);

export function namedIn<N extends string>(
  entries: Iterable<readonly [string, string]>,
  names: readonly N[],
): Partial<Record<N, string>> {
  const written: Partial<Record<N, string>> = {};
  for (const [key, value] of entries) {
    const name = names.find((known) => known === key.trim().toLowerCase());
    if (name) written[name] = value;
  }
  return written;
}

export class Reader<N extends string = Name> {
  readonly problems: Problem[] = [];

  constructor(private readonly written: Partial<Record<N, string>>) {}

  /** Undefined when the setting is left out, blank or bad. */
  read<T>(name: N, parser: parse.Parser<T>): T | undefined {
    const text = this.written[name]?.trim();
    if (text === undefined) return undefined;
    const value = parser.read(text);
    if (value === undefined && text !== '') this.refuse(name, parser.allowed);
    return value;
  }

  refuse(name: N, allowed: Allowed): void {
    this.problems.push({ name, value: this.written[name]?.trim() ?? '', allowed });
  }
}

export const defaultPegs = ({ pegCount }: Solver): string[] => [...'ABCD'].slice(0, pegCount);

function readPair(reader: Reader, solver: Solver, pegs: readonly string[]): [Peg, Peg] {
  const from = reader.read('from', parse.peg(pegs)) ?? 0;
  let named = reader.read('to', parse.peg(pegs));
  if (named === from) {
    reader.refuse('to', { kind: 'other-peg', choices: pegs.filter((_, peg) => peg !== from) });
    named = undefined;
  }
  const takes = (a: Peg, b: Peg): boolean => a !== b && (solver.takes?.(a, b) ?? true);
  // The last peg that the solver can reach from the source.
  const reachable = [...pegs.keys()].findLast((peg) => takes(from, peg));
  if (reachable === undefined) {
    reader.refuse('from', { kind: 'pair', solver: solver.name, pegs });
    return [0, pegs.length - 1];
  }
  if (named === undefined) return [from, reachable];
  if (takes(from, named)) return [from, named];
  reader.refuse('to', { kind: 'pair', solver: solver.name, pegs });
  return [from, reachable];
}

export const languagesOf = ({ sources }: Solver): Language[] =>
  LANGUAGES.filter((language) => language in sources);

function readCode(reader: Reader, solver: Solver): Language {
  const aliases = { 'c++': 'cpp', js: 'javascript', py: 'python' } as const;
  const code = reader.read('code', parse.oneOf(LANGUAGES, aliases)) ?? 'python';
  if (code in solver.sources) return code;
  reader.refuse('code', { kind: 'listing', solver: solver.name, choices: languagesOf(solver) });
  return 'python';
}

export function readSettings(written: Written): Reading {
  const reader = new Reader(written);
  const disks = Number(reader.read('disks', parse.whole(BigInt(MAX_DISKS))) ?? 3);
  const solver = reader.read('solver', parse.solver) ?? classic;
  const pegs = reader.read('pegs', parse.pegNames(solver.pegCount)) ?? defaultPegs(solver);
  const [from, to] = readPair(reader, solver, pegs);

  const run = solver.solve({ n: disks, source: from, target: to });
  const moves = totalMoves(run);
  const move = reader.read('move', parse.whole(moves)) ?? 0n;
  const until = parse.mapped(parse.whole(moves), (last) => (last >= move ? last : undefined));

  const settings: Settings = {
    disks,
    solver,
    pegs,
    from,
    to,
    depth: reader.read('depth', parse.depth) ?? Infinity,
    move,
    until: reader.read('until', { ...until, allowed: { kind: 'until', min: move, max: moves } }),
    steps: reader.read('steps', parse.oneOf(['all', 'moves'])) ?? 'all',
    panels:
      reader.read('panels', parse.anyOf(PANELS)) ?? PANELS.filter((panel) => panel !== 'moves'),
    code: readCode(reader, solver),
    order: reader.read('order', parse.oneOf(ORDERS)) ?? 'spare-target',
    format: reader.read('format', parse.format) ?? 'move',
    lang: reader.read('lang', parse.languageTag),
    theme: reader.read('theme', parse.oneOf(THEMES)) ?? 'auto',
    speed: reader.read('speed', parse.speed) ?? 1,
    autoplay: reader.read('autoplay', parse.flag) ?? false,
    caption: written.caption?.trim() ?? '',
    at: reader.read('at', parse.whole(lastPosition(run))),
    trusted: reader.read('trusted', parse.positions(lastPosition(run))) ?? [],
    opened: reader.read('opened', parse.positions(lastPosition(run))) ?? [],
    reveal: reader.read('reveal', parse.whole(lastPosition(run))),
  };
  return { settings, problems: reader.problems };
}
