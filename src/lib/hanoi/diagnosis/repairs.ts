import type { Tower } from '../tower';
import { isReceiver, type Definition } from '$lib/recording/events';
import type { Signature } from '../programs/signature';
import { range } from 'd3';
import type { PlanPart } from './align';
import { isBaseCase, type Fault } from './diagnose';
import { codeOf, indentOf, renamed, withArguments, wordPattern } from './lines';
import type { Roles } from './roles';

/** Replaces `removed` lines, starting at `line`, which counts from 1. */
export interface Edit {
  readonly line: number;
  readonly removed: number;
  readonly added: readonly string[];
}

export interface RepairableSource {
  readonly lines: readonly string[];
  readonly isPython: boolean;
  readonly signature: Signature;
  readonly roles: Roles;
  readonly definition: Definition;
}

const replacing = (line: number, text: string): Edit => ({ line, removed: 1, added: [text] });

/** A line that calls the function, with the arguments that a part of the plan needs. */
function calling(
  text: string,
  part: PlanPart,
  { signature, roles, definition }: RepairableSource,
): string[] {
  const { source, target, spare } = roles;
  const parameters = definition.parameters.filter(({ name }) => !isReceiver(name));
  const thirds = spare ? [spare] : [`6 - ${source} - ${target}`, `3 - ${source} - ${target}`];
  return thirds.flatMap((third) => {
    const [from, by, to] = part === 'clear' ? [source, target, third] : [third, source, target];
    const wanted = {
      [signature.count]: `${signature.count} - 1`,
      [source]: from,
      [target]: to,
      [spare ?? '']: by,
    };
    return withArguments(text, signature.name, (values) =>
      values.map((value, index) => wanted[parameters[index]?.name ?? '?'] ?? value),
    );
  });
}

/** A line that makes a move, changed to move disk n from source to target. */
function moving(
  text: string,
  { row, tower }: Fault,
  { signature, roles }: RepairableSource,
): string[] {
  const { count, pegParameters } = signature;
  const made = row?.taken?.kind === 'move' ? row.taken.move : undefined;
  const nameOf = (peg: number | undefined): string | undefined =>
    roles[
      (['source', 'target', 'spare'] as const).find((role) => (tower as Tower)[role] === peg) ??
        'spare'
    ];
  const pegs = [
    renamed(text, [...pegParameters], (name) =>
      name === nameOf(made?.from) ? roles.source : name === nameOf(made?.to) ? roles.target : name,
    ),
    renamed(text, [...pegParameters], (name, index) => [roles.source, roles.target][index] ?? name),
  ];
  const offBy = new RegExp(String.raw`(${wordPattern(count).source})\s*[-+]\s*\d`);
  const disks = [
    text.replace(offBy, '$1'),
    renamed(text, ['0', '1', '2'], () => count),
    text.replace(/\b1\b/, count),
  ];
  return made?.disk !== undefined && made.disk !== tower.n ? disks : pegs;
}

function forMissing({ row, rows }: Fault, listing: RepairableSource): Edit[] {
  const { lines, definition, signature, roles } = listing;
  const part = row?.planned?.part ?? 'largest';
  const beside = rows.flatMap(({ taken }) => (taken ? [taken.line] : []));
  const [first = definition.line, last = first] = [beside[0], beside.at(-1)];
  const line = { clear: first, largest: first + 1, rebuild: last + 1 }[part];
  const indent = indentOf(lines[first - 1] ?? '');
  const inserting = (text: string): Edit => ({ line, removed: 0, added: [indent + text.trim()] });

  const own = lines.slice(definition.line, definition.lastLine);
  if (part !== 'largest') return own.flatMap((text) => calling(text, part, listing)).map(inserting);
  // The base case has a line that moves, and may be copied.
  const mentions = (text: string, name: string): boolean => wordPattern(name).test(codeOf(text));
  const model = own.find(
    (text) =>
      mentions(text, roles.source) &&
      mentions(text, roles.target) &&
      !mentions(text, signature.name),
  );
  if (!model) return [];
  const filledIn = listing.isPython ? `{${signature.count}}` : `\${${signature.count}}`;
  return [signature.count, filledIn, '1'].map((disk) =>
    inserting(model.replace(/\b1\b/, () => disk)),
  );
}

function forBaseCase({
  lines,
  definition,
  signature: { count },
  isPython,
}: RepairableSource): Edit[] {
  const test = new RegExp(String.raw`${wordPattern(count).source}\s*([=!<>]=*)\s*-?\d+`);
  const inside = range(definition.line, definition.lastLine + 1);
  const at = inside.find((line) => test.test(lines[line - 1] ?? ''));
  const text = lines[(at ?? 0) - 1] ?? '';
  const retested = ['== 1', '== 0', '> 0'].map((condition) =>
    replacing(at ?? 0, text.replace(test, `${count} ${condition}`)),
  );

  const opening = isPython
    ? definition.line
    : (inside.find((line) => lines[line - 1]?.includes('{')) ?? 0);
  const indent = indentOf(lines[opening] ?? '');
  const guard = isPython ? [`if ${count} == 0:`, '    return'] : [`if (${count} == 0) return;`];
  const returning = at && {
    line: at + 2,
    removed: 0,
    added: [indentOf(lines[at] ?? '') + (isPython ? 'return' : 'return;')],
  };
  return [
    ...(returning ? [...retested, returning] : []),
    { line: opening + 1, removed: 0, added: guard.map((part) => indent + part) },
  ];
}

/** Edits that might mend a fault, likeliest first. */
export function repairsFor(fault: Fault, listing: RepairableSource): Edit[] {
  if (isBaseCase(fault)) return forBaseCase(listing);
  if (fault.kind === 'missing') return forMissing(fault, listing);
  const { line = 0, row } = fault;
  const text = listing.lines[line - 1] ?? '';
  if (fault.kind === 'spare') {
    const { source, target } = listing.roles;
    return [6, 3].map((sum) =>
      replacing(line, text.replace(/=[^;]*/, `= ${sum} - ${source} - ${target}`)),
    );
  }
  if (fault.kind === 'extra') return [{ line, removed: 1, added: [] }];
  if (!row?.planned) return [];
  const texts =
    row.planned.kind === 'call'
      ? calling(text, row.planned.part, listing)
      : moving(text, fault, listing);
  return [...new Set(texts)]
    .filter((other) => other !== text)
    .map((other) => replacing(line, other));
}

export const edited = (lines: readonly string[], edits: readonly Edit[]): string =>
  edits
    .toSorted((a, b) => b.line - a.line)
    .reduce((all, { line, removed, added }) => all.toSpliced(line - 1, removed, ...added), lines)
    .join('\n');
