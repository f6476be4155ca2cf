import type { Plan, PlanLine } from '../plan';
import { inBraces } from './braces';
import { listingOf, type Language, type Line, type ListingOptions } from './listing';

function moveText(code: Language, disk: string, from: string, to: string): string {
  return code === 'pseudocode'
    ? `move disk ${disk} from ${from} to ${to}`
    : `move(${disk}, ${from}, ${to})`;
}

function statementText(code: Language, line: PlanLine): string {
  const n = line.less === 0 ? 'n' : `n ${code === 'pseudocode' ? '−' : '-'} ${line.less}`;
  return line.kind === 'move'
    ? moveText(code, n, line.from, line.to)
    : `hanoi(${n}, ${line.source}, «${line.spare}, ${line.target}»)`;
}

const BRANCHES = {
  python: ['if n == 1:', 'else:'],
  pseudocode: ['if n = 1 then', 'else'],
  braces: ['if (n == 1) {', '} else {', '}'],
} as const;

function bodyText({ base, body }: Plan, code: Language): string {
  const style = code === 'python' || code === 'pseudocode' ? code : 'braces';
  const [test, otherwise, close] = BRANCHES[style];
  const end = close ? ';' : '';
  const statements = body.map((line) => `${statementText(code, line)}${end} @${line.part}`);
  const lines = base
    ? [
        test,
        `    ${moveText(code, '1', base.from, base.to)}${end} @base`,
        otherwise,
        ...statements.map((text) => `    ${text}`),
        ...(close ? [close] : []),
      ]
    : statements;
  return lines.map((text) => `\n    ${text}`).join('');
}

/** A plan as learners read it. Each line that does something is tagged with its part. */
export function planListing(plan: Plan, options: ListingOptions): Line[] {
  const header = 'hanoi(n, source, «spare, target»)';
  const sources = {
    python: `def ${header}: @hanoi${bodyText(plan, 'python')}`,
    pseudocode: `procedure ${header} @hanoi${bodyText(plan, 'pseudocode')}`,
    ...inBraces((dialect) => bodyText(plan, dialect)),
  };
  return listingOf(sources, options);
}
