import { STOPS } from '$lib/trace/cursor';
import { lastPosition, totalEffects, type Run } from '$lib/trace/run';
import { THEMES } from '$lib/ui/themes';
import * as parse from './parsers';
import {
  COMMON_NAMES,
  PANELS,
  type Allowed,
  type Panel,
  type Problem,
  type Schema,
  type Settings,
} from './schema';

/** Picks settings out of a query or a list of attributes. Other names are not ours to judge. */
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

export class Reader<N extends string = string> {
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

  text(name: N): string {
    return this.written[name]?.trim() ?? '';
  }

  refuse(name: N, allowed: Allowed): void {
    this.problems.push({ name, value: this.text(name), allowed });
  }
}

const LARGEST_SIZE = 1e9;
const LINES_LIMIT = 10n ** 9n;

/** The boards that a run can be shown on, and the variables that they can show. */
export interface BoardOptions {
  readonly kinds: readonly string[];
  readonly names: readonly string[];
}

/** `usual` are the panels to show where none are named. */
export function readCommon(
  reader: Reader,
  run: Run,
  usual: readonly Panel[],
  { kinds, names }: BoardOptions,
): Settings {
  const [moves, last] = [totalEffects(run), lastPosition(run)];
  const move = reader.read('move', parse.whole(moves)) ?? 0n;
  const until = parse.mapped(parse.whole(moves), (end) => (end >= move ? end : undefined));
  return {
    depth: reader.read('depth', parse.depth) ?? Infinity,
    move,
    until: reader.read('until', { ...until, allowed: { kind: 'until', min: move, max: moves } }),
    stop: reader.read('stop', parse.whole(last)),
    steps: reader.read('steps', parse.oneOf(STOPS)) ?? 'all',
    panels: reader.read('panels', parse.anyOf(PANELS, { pegs: 'board' })) ?? usual,
    board: reader.read('board', parse.oneOf([...new Set(kinds), 'none'])),
    show: reader.read('show', parse.variable([...new Set(names)])),
    trustsize: reader.read('trustsize', parse.between(0, LARGEST_SIZE)),
    lang: reader.read('lang', parse.languageTag),
    theme: reader.read('theme', parse.oneOf(THEMES)) ?? 'auto',
    speed: reader.read('speed', parse.speed) ?? 1,
    autoplay: reader.read('autoplay', parse.flag) ?? false,
    caption: reader.text('caption'),
    at: reader.read('at', parse.whole(last)),
    offset: Number(reader.read('offset', parse.whole(LINES_LIMIT)) ?? 0),
    trusted: reader.read('trusted', parse.positions(last)) ?? [],
    opened: reader.read('opened', parse.positions(last)) ?? [],
    reveal: reader.read('reveal', parse.whole(last)),
  };
}

/** For a run that is given, and so has no settings of its own. */
export const schemaFor = <R extends Run>(
  run: R,
  usual: readonly Panel[],
  boards: BoardOptions = { kinds: [], names: [] },
): Schema<Settings, R> => ({
  names: COMMON_NAMES,
  read(written) {
    const reader = new Reader(written);
    return { settings: readCommon(reader, run, usual, boards), problems: reader.problems };
  },
  sameRun: () => true,
  runOf: () => run,
});
