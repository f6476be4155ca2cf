import type { Definition } from '$lib/recording/events';
import type { RecordedRun } from '$lib/recording/run';
import { fold } from '$lib/settings/parsers';
import { cumsum, min, sort, transpose } from 'd3';
import type { Code } from 'mdast';
import { didYouMean, Mistake } from './report';

const ABOVE = /^\s*(#(?!include|define)|\/\/|\/\*|\*|@|template\b)/;

type Lines = Pick<Definition, 'line' | 'lastLine'>;

/** Where a variable outside all functions is first given a value or a type. */
function declarationOf(
  name: string,
  lines: readonly string[],
  definitions: readonly Definition[],
): Lines | undefined {
  const isOutside = (line: number): boolean =>
    !definitions.some((each) => each.name && each.line <= line && line <= each.lastLine);
  const declares = (text: string): boolean =>
    /^[\w\s<>[\],*&:]*?([\w$]+)(\[\w*\])* *[=;]/.exec(text)?.[1] === name;
  const line = lines.findIndex((text, index) => declares(text) && isOutside(index + 1)) + 1;
  if (line === 0) return undefined;
  const open = cumsum(
    lines.slice(line - 1),
    (text) => text.split(/[([{]/).length - text.split(/[)\]}]/).length,
  );
  return { line, lastLine: line + Math.max(0, open.indexOf(0)) };
}

/**
 * Some of a program's functions, with their comments and the variables that they share: those that
 * are named, or else the recursive ones.
 */
export function listingOf({ recording, roles }: RecordedRun, names: string | undefined): Code {
  const { definitions, program } = recording;
  const chosen =
    names?.match(/[^\s,]+/g)?.flatMap((name) => {
      // Each language spells `is_safe` in its own way.
      const found = definitions.filter((each) => fold(each.name) === fold(name));
      if (found.length > 0) return found;
      const known = definitions.map((each) => each.name);
      throw new Mistake(
        `The program has no function “${name}”. ${didYouMean(name, ['main', ...known])}`,
      );
    }) ?? roles.recursive;
  if (chosen.length === 0)
    throw new Mistake('The program has no recursive function. Name what to show with function=.');

  const lines = program.source.split('\n');
  // A compiler's constants are not among a function's uses, but they are written in capitals.
  const constantsIn = ({ line, lastLine }: Lines): string[] =>
    lines
      .slice(line - 1, lastLine)
      .join()
      .match(/\b[A-Z][A-Z\d_]*\b/g) ?? [];
  const used = new Set(chosen.flatMap((each) => [...(each.uses ?? []), ...constantsIn(each)]));
  const shared = [...used].flatMap((name) => declarationOf(name, lines, definitions) ?? []);
  const rows = sort([...shared, ...chosen], ({ line }) => line).flatMap(
    ({ line, lastLine }, index) => {
      let first = line;
      while (ABOVE.test(lines[first - 2] ?? '')) first--;
      const own = lines.slice(first - 1, lastLine);
      const margin = min(own, (text) => (text.trim() ? text.search(/\S/) : undefined));
      const numbered = own.map((text, place) => [first + place, text.slice(margin)]);
      return index > 0 ? [['', ''], ...numbered] : numbered;
    },
  );
  const [dataLines, value = ''] = transpose(rows).map((column) => column.join('\n'));
  // The numbers are the whole program's, since a player's sentences use them.
  return { type: 'code', lang: program.language, value, data: { hProperties: { dataLines } } };
}
