import { wordPattern } from '../diagnosis/lines';
import { edited } from '../diagnosis/edits';
import {
  isReceiver,
  type Definition,
  type Program,
  type ProgramLanguage,
} from '$lib/recording/events';
import type { Recording } from '$lib/recording/recording';
import { largeCallIn, type LargeCall } from '../size/large-call';
import { SMALL, withSmallerSize } from '../size/smaller';
import { speaksOfHanoi, namesACount, roleNamed } from './names';
import type { ProgramReport } from './judge-program';

/** A change that makes a program worth watching. */
export interface Offer extends Pick<Program, 'source' | 'input'> {
  readonly kind: 'call' | 'smaller';
  /** The call that is added, or the size that is replaced. */
  readonly subject: string;
}

const givenParameters = ({ parameters }: Definition): Definition['parameters'] =>
  parameters.filter(({ name }) => !isReceiver(name) && name !== 'cls');

function argumentsFor(definition: Definition, { source }: Program): string[] {
  const { line, lastLine } = definition;
  const parameters = givenParameters(definition);
  const body = source
    .split('\n')
    .slice(line - 1, lastLine)
    .join('\n');
  const count =
    parameters.find(({ name }) => namesACount(name)) ??
    (parameters.length === 3 && /\.pop\(/.test(body) ? undefined : parameters[0]);
  const others = parameters.filter((parameter) => parameter !== count);
  if (!speaksOfHanoi(source) && others.length !== 3) return parameters.map(() => `${SMALL}`);

  const roles = others.map(({ name }) => roleNamed(name));
  const places = others.map((_, index) => {
    const role = roles[index];
    return role && new Set(roles).size === roles.length
      ? ['source', 'spare', 'target'].indexOf(role)
      : index;
  });
  const usedAs = (after: string): boolean =>
    others.some(({ name }) => new RegExp(wordPattern(name).source + after).test(body));
  const pegOf = (place: number, type = ''): string => {
    if (/^(string|char\*|String)$/.test(type)) return `"${'ABC'.charAt(place)}"`;
    if (/^(int|long|short)$/.test(type) && !/\b3\s*-/.test(body)) return `${place + 1}`;
    if (usedAs(String.raw`\.(pop|append|push)\(`)) return place === 0 ? '[3, 2, 1]' : '[]';
    return /\b6\s*-/.test(body)
      ? `${place + 1}`
      : /\b3\s*-/.test(body)
        ? `${place}`
        : `'${'ABC'.charAt(place)}'`;
  };
  return parameters.map((parameter) =>
    parameter === count
      ? `${SMALL}`
      : pegOf(places[others.indexOf(parameter)] ?? 0, parameter.type),
  );
}

/** Java's main goes inside the function's own class. A main that calls nothing gives way to ours. */
function withMain(
  statement: string,
  { lastLine }: Definition,
  { recording }: ProgramReport,
): string {
  const { program } = recording;
  const isJava = program.language === 'java';
  const lines = program.source.trimEnd().split('\n');
  const old = recording.definitions.find(({ name }) => name === 'main');
  const main = isJava
    ? ['', '    public static void main(String[] args) {', `        ${statement};`, '    }']
    : ['', 'int main() {', `    ${statement};`, '}'];
  const edits = [{ line: (isJava ? lastLine : lines.length) + 1, removed: 0, added: main }];
  if (old) edits.push({ line: old.line, removed: old.lastLine - old.line + 1, added: [] });
  return `${edited(lines, edits)}\n`;
}

const PRINTING: Record<ProgramLanguage, (value: string) => string> = {
  python: (value) => `print(${value})`,
  javascript: (value) => `console.log(${value})`,
  c: (value) => `printf("%lld\\n", (long long) ${value})`,
  cpp: (value) => `std::cout << ${value} << "\\n"`,
  java: (value) => `System.out.println(${value})`,
};

function withCall(definition: Definition, report: ProgramReport): Offer {
  const { program } = report.recording;
  const { name, owner, isStatic, line, lastLine } = definition;
  const call = `${name}(${argumentsFor(definition, program).join(', ')})`;
  const maker =
    { python: `${owner}().`, cpp: `${owner}().` }[program.language as string] ?? `new ${owner}().`;
  const made = !owner
    ? call
    : isStatic && program.language === 'java'
      ? `${owner}.${call}`
      : maker + call;
  const own = program.source.split('\n').slice(line - 1, lastLine);
  const returns = own.some((text) => /\breturn +[^\s;}]|=> *[^\s{]/.test(text));
  const statement = returns ? PRINTING[program.language](made) : made;
  const ending = { python: '', javascript: ';' }[program.language as string];
  const source =
    ending === undefined
      ? withMain(statement, definition, report)
      : `${program.source.trimEnd()}\n\n${statement}${ending}\n`;
  return { kind: 'call', subject: call, source, input: program.input };
}

function smallerOffer(large: LargeCall | undefined, recording: Recording): Offer | undefined {
  const smaller = large && withSmallerSize(large, recording);
  if (!smaller) return undefined;
  const { size, source, input } = smaller;
  return { kind: 'smaller', subject: `${size}`, source, input };
}

/** For a program that is still running, inside a call that is too large. */
export function offerWhileRunning(recording: Recording): Offer | undefined {
  const large = largeCallIn(recording);
  return large?.call.ending ? undefined : smallerOffer(large, recording);
}

export function offerFor(report: ProgramReport): Offer | undefined {
  const { recording, solver } = report;
  const { ending, calls, definitions, cuts } = recording;
  const recursive = definitions.filter((definition) => definition.recursive);
  const neverRan =
    (ending.kind === 'finished' || (ending.kind === 'error' && calls.length === 0)) &&
    !calls.some(({ name }) => recursive.some((known) => known.name === name));
  // Containers would have to be built first, which is more than one line can do.
  const isSimple =
    recursive[0] &&
    givenParameters(recursive[0]).every(({ type = '' }) => /^(\w*|char\*)$/.test(type));
  if (neverRan && recursive[0] && isSimple && !solver) return withCall(recursive[0], report);

  const isLimit = ending.kind === 'limit' || ending.kind === 'stopped' || cuts.output < Infinity;
  return isLimit || solver ? smallerOffer(largeCallIn(recording), recording) : undefined;
}
