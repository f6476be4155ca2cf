import { renamed, wordPattern } from './diagnosis/lines';
import type { Definition, Job } from './protocol';
import { mentionsHanoi, namesACount, roleNamed } from './study/names';
import type { Study } from './study/study';

/** A change that makes a program worth watching. */
export interface Offer extends Pick<Job, 'source' | 'input'> {
  readonly kind: 'call' | 'smaller';
  /** The call that is added, or the size that is replaced. */
  readonly subject: string;
}

const SMALL = 3;
/** A tree of more disks than this is too large to take in. */
const MOST_WATCHABLE = 10;

function argumentsFor({ parameters, line, lastLine }: Definition, { source }: Job): string[] {
  const body = source
    .split('\n')
    .slice(line - 1, lastLine)
    .join('\n');
  const count =
    parameters.find(({ name }) => namesACount(name)) ??
    (parameters.length === 3 && /\.pop\(/.test(body) ? undefined : parameters[0]);
  const others = parameters.filter((parameter) => parameter !== count);
  if (!mentionsHanoi(source) && others.length !== 3) return parameters.map(() => `${SMALL}`);

  const roles = others.map(({ name }) => roleNamed(name));
  const places = others.map((_, index) => {
    const role = roles[index];
    return role && new Set(roles).size === roles.length
      ? ['source', 'spare', 'target'].indexOf(role)
      : index;
  });
  const usedAs = (after: string): boolean =>
    others.some(({ name }) => new RegExp(wordPattern(name).source + after).test(body));
  const pegOf = (place: number): string => {
    if (usedAs(String.raw`\.(pop|append|push)\(`)) return place === 0 ? '[3, 2, 1]' : '[]';
    return /\b6\s*-/.test(body)
      ? `${place + 1}`
      : /\b3\s*-/.test(body)
        ? `${place}`
        : `'${'ABC'.charAt(place)}'`;
  };
  return parameters.map((parameter) =>
    parameter === count ? `${SMALL}` : pegOf(places[others.indexOf(parameter)] ?? 0),
  );
}

function withCall(definition: Definition, job: Job): Offer {
  const { name, owner, line, lastLine } = definition;
  const isPython = job.language === 'python';
  const call = `${name}(${argumentsFor(definition, job).join(', ')})`;
  const made = owner ? `${isPython ? '' : 'new '}${owner}().${call}` : call;
  const returns = job.source
    .split('\n')
    .slice(line - 1, lastLine)
    .some((text) => /\breturn +[^\s;}]|=> *[^\s{]/.test(text));
  const statement = isPython
    ? returns
      ? `print(${made})`
      : made
    : `${returns ? `console.log(${made})` : made};`;
  return {
    kind: 'call',
    subject: call,
    source: `${job.source.trimEnd()}\n\n${statement}\n`,
    input: job.input,
  };
}

function withSmallerSize(size: string, { source, input }: Job): Offer | undefined {
  const smaller = { kind: 'smaller', subject: size, source, input } as const;
  if (wordPattern(size).test(input))
    return { ...smaller, input: input.replace(wordPattern(size), `${SMALL}`) };
  const lines = source.split('\n').map((line) => renamed(line, [size], () => `${SMALL}`));
  return lines.join('\n') === source ? undefined : { ...smaller, source: lines.join('\n') };
}

export function offerFor({ job, history, ending, puzzle }: Study): Offer | undefined {
  const { calls, definitions } = history;
  const recursive = definitions.filter((definition) => definition.recursive);
  const neverRan =
    ending.kind === 'finished' &&
    !calls.some(({ name }) => recursive.some((known) => known.name === name));
  if (neverRan && recursive[0] && !puzzle) return withCall(recursive[0], job);

  const isLimit = ending.kind === 'limit' || ending.kind === 'stopped';
  const first =
    puzzle?.deciding.first ??
    calls.find(({ name }) => recursive.some((known) => known.name === name));
  const values = Object.entries(first?.entry.variables ?? {});
  const [, size] =
    values.find(([name]) => name === puzzle?.signature?.count) ??
    values.find(([name]) => namesACount(name)) ??
    [];
  const tooLarge = typeof size === 'string' && Number(size) > MOST_WATCHABLE && (isLimit || puzzle);
  return tooLarge ? withSmallerSize(size, job) : undefined;
}
