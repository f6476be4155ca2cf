import { isReceiver } from '$lib/recording/events';
import type { PlanPart } from './align';
import { removing, replacing, type Edit, type RepairableSource } from './edits';
import { isBaseCase, type Fault } from './faults';
import { forBaseCase, forChangedCount, forDropped, forEarlyReturn, forOrder } from './flow-repairs';
import { codeOf, indentOf, renamed, withArguments, wordPattern } from './lines';

/** A line that calls the function, with the arguments that a part of the plan needs. */
function calling(
  text: string,
  part: PlanPart,
  { solving: { definition, step, sizes }, roles, count }: RepairableSource,
): string[] {
  const { source, target, spare } = roles;
  const parameters = definition.parameters.filter(({ name }) => !isReceiver(name));
  const thirds = spare ? [spare] : [`6 - ${source} - ${target}`, `3 - ${source} - ${target}`];
  return thirds.flatMap((third) => {
    const [from, by, to] = {
      clear: [source, target, third],
      largest: [source, third, target],
      rebuild: [third, source, target],
    }[part];
    const wanted = {
      [count]: part === 'largest' ? `${sizes.one}` : `${count} ${step < 0 ? '-' : '+'} 1`,
      [source]: from,
      [target]: to,
      [spare ?? '']: by,
    };
    return withArguments(text, definition.name, (values) =>
      values.map((value, index) => wanted[parameters[index]?.name ?? '?'] ?? value),
    );
  });
}

/** A line that makes a move, changed to move disk n from source to target. */
function moving(
  text: string,
  { row, tower }: Fault,
  { solving: { pegParameters }, roles, count }: RepairableSource,
): string[] {
  const made = row?.taken?.kind === 'move' ? row.taken.move : undefined;
  const nameOf = (peg: number | undefined): string | undefined =>
    roles[(['source', 'target', 'spare'] as const).find((role) => tower[role] === peg) ?? 'spare'];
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
  const {
    lines,
    solving: { definition },
    roles,
    count,
  } = listing;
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
      !mentions(text, definition.name),
  );
  if (!model) return [];
  const filledIn = listing.language === 'python' ? `{${count}}` : `\${${count}}`;
  return [count, filledIn, '1'].map((disk) => inserting(model.replace(/\b1\b/, () => disk)));
}

/** Edits that might mend a fault, likeliest first. */
export function repairsFor(fault: Fault, listing: RepairableSource): Edit[] {
  if (isBaseCase(fault)) return forBaseCase(fault, listing);
  if (fault.kind === 'order') return forOrder(fault, listing);
  if (fault.kind === 'dropped') return forDropped(fault, listing);
  if (fault.kind === 'returns-early') return forEarlyReturn(fault, listing);
  if (fault.kind === 'changed-count') return forChangedCount(fault, listing);
  if (fault.kind === 'missing') return forMissing(fault, listing);
  const { line = 0, row } = fault;
  const text = listing.lines[line - 1] ?? '';
  if (fault.kind === 'spare') {
    const { source, target } = listing.roles;
    return [6, 3].map((sum) =>
      replacing(line, text.replace(/=[^;]*/, `= ${sum} - ${source} - ${target}`)),
    );
  }
  if (fault.kind === 'extra') return [removing(line)];
  if (!row?.planned) return [];
  const texts = row.taken?.call
    ? calling(text, row.planned.part, listing)
    : moving(text, fault, listing);
  return [...new Set(texts)]
    .filter((other) => other !== text)
    .map((other) => replacing(line, other));
}
