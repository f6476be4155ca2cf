import { mapInSlices } from '$lib/recording/yield-to-browser';
import type { Doubts } from '../doubts';
import type { Job } from '../job';
import type { ProgramMove } from '../program-move';
import { formsOf, lineOfWord, splitterFor } from './forms';
import { labelColumn } from './labels';
import { moveRoutes } from './move-routes';
import { statementsIn, type TextPiece } from './pieces';
import { holds, type Route } from './routes';
import { labelSaid } from './wording';

/** A move as a call told it. Its `disk` is the number as it is written. */
export interface ToldMove extends ProgramMove {
  readonly site: string;
}

export interface ToldMoves {
  readonly moves: readonly ToldMove[];
  readonly names: readonly string[];
  /** The words beside its numbers call them disks. */
  readonly isCalledDisk: boolean;
}

/** The usual way of cutting text comes first. */
const CUTS = [
  { byLine: true, glued: false },
  { byLine: true, glued: true },
  { byLine: false, glued: false },
];

/** Words that are not understood may name the target first, or the pegs may be the wrong way round. */
function mayBeReversed(routes: readonly Route[], names: readonly string[], job: Job): boolean {
  const [source, target] = job.roles ?? [];
  return routes.every(
    ({ form, from, to, isForeign }) =>
      isForeign && holds(form, from, target, names, job) && holds(form, to, source, names, job),
  );
}

/** The moves in what a solver's calls print or collect, found by holding it against their arguments. */
export async function movesTold(
  pieces: readonly TextPiece[],
  job: Job,
  doubts: Doubts,
): Promise<ToldMoves | undefined> {
  for (const { byLine, glued } of pieces.length > 0 ? CUTS : []) {
    // Glued to others, one letter can be found in any word.
    if (
      glued &&
      job.keys.some((key) => /^[a-z]$/.test(key)) &&
      /[a-z]{3}/i.test(pieces[0]?.text ?? '')
    )
      continue;
    const statements = await statementsIn(pieces, job, byLine);
    const split = splitterFor(job.keys, glued);
    const { routes, names } = moveRoutes(await formsOf(statements, split, job.keys), job) ?? {};
    if (!routes || !names) continue;

    const isReversed = mayBeReversed(routes, names, job) && doubts.ask('reversed');
    const columns = routes.map((route) => ({ ...route, label: labelColumn(route) }));
    const bySite = new Map(
      columns.flatMap((route) => route.form.sites.map(([row]) => [row?.statement.site, route])),
    );
    const moves = await mapInSlices(
      statements.filter(({ site }) => bySite.has(site)),
      (statement) => {
        const { made, site } = statement;
        const { from = 0, to = 0, label } = bySite.get(site) ?? {};
        const row = split(statement);
        const ends = isReversed ? [to, from] : [from, to];
        const [source = -1, target = -1] = ends.map((column) =>
          names.indexOf(row.words[column] ?? ''),
        );
        const disk = label === undefined ? undefined : Number(row.words[label]);
        const isSpread = statement.lines.some(([, line]) => line !== made.line);
        const lines = isSpread
          ? [...ends, label ?? to].map((column) => lineOfWord(row, column))
          : undefined;
        return { disk, from: source, to: target, made, site, lines };
      },
    );
    if (moves.some(({ from, to }) => from < 0 || to < 0)) continue;
    const isCalledDisk = columns.some(
      ({ form, label }) => label !== undefined && labelSaid(form, label) === 'disk',
    );
    return { moves, names, isCalledDisk };
  }
  return undefined;
}
