import type { ProgramLanguage } from '$lib/recording/events';
import { languageTag } from '$lib/settings/parsers';
import { readSiteAddress } from '$lib/settings/site-address';
import { parseDocument, type Document } from 'yaml';
import { languagesIn } from './languages';
import type { LessonReport, Mistake } from './report';

export interface FrontMatter {
  readonly title?: string;
  readonly summary?: string;
  readonly lang?: string;
  readonly 'progress-id'?: string;
  readonly site?: string;
  readonly part?: string;
  readonly 'code-languages'?: readonly ProgramLanguage[];
}

export const notASite = (text: string): string =>
  `“${text}” is not a site’s address. Use one like https://example.edu/towerstep/.`;

/** Its first line has to be a key or its end, so that a lesson may also begin with a rule. */
const FRONT_MATTER =
  /^(\s*---[ \t]*\n)((?:\s*(?:#.*\n\s*)*[\w-]+[ \t]*:[^]*?\n)??)[ \t]*---[ \t]*(?=\n|$)/;

/** Undefined if its aliases multiply without bound, or name nothing. */
function dataOf(document: Document): unknown {
  try {
    return document.toJS() ?? {};
  } catch {
    return undefined;
  }
}

/** The body keeps its line numbers. Keys other than ours are left to other tools. */
export function splitFrontMatter(text: string, report: LessonReport): [FrontMatter, string] {
  const match = FRONT_MATTER.exec(text);
  if (match?.index !== 0) return [{}, text];
  const [whole, opening = '', yaml = ''] = match;
  const firstLine = opening.split('\n').length;
  const body = whole.replace(/[^\n]/g, '') + text.slice(whole.length);

  // Every value is text, so that `title: 1883` and `lang: no` stay as typed.
  const document = parseDocument(yaml, { schema: 'failsafe' });
  const [error] = document.errors;
  const data = error ? undefined : dataOf(document);
  if (typeof data !== 'object' || data === null) {
    report.error(
      firstLine + (error?.linePos?.[0].line ?? 1) - 1,
      'The front matter cannot be read. Write each line as key: value, and put a value that has a colon in quotes, as in title: "Part 1: towers".',
    );
    return [{}, body];
  }

  const values = new Map(Object.entries(data).map(([key, value]) => [key.toLowerCase(), value]));
  function read(key: keyof FrontMatter): string | undefined {
    const value: unknown = values.get(key) ?? '';
    if (typeof value === 'string') return value.trim() || undefined;
    report.error(firstLine, `The ${key} has to be plain text. Put it in quotes.`);
    return undefined;
  }
  const lang = read('lang');
  if (lang && !languageTag.read(lang)) {
    report.error(firstLine, `“${lang}” is not a language tag. Use one such as en or zh.`);
  }
  const given: unknown = values.get('site');
  const address = typeof given === 'string' ? given : undefined;
  const site = address && readSiteAddress(address);
  // Other tools have a key of this name too.
  if (address && !site) report.warn(firstLine, notASite(address));
  const [title, summary] = [read('title'), read('summary')];
  const part: unknown = values.get('part');
  const front: FrontMatter = {
    title,
    summary,
    lang,
    site,
    part: typeof part === 'string' ? part.trim() : undefined,
    'progress-id': read('progress-id'),
  };
  try {
    return [
      { ...front, 'code-languages': languagesIn(String(values.get('code-languages') ?? '')) },
      body,
    ];
  } catch (error) {
    report.error(firstLine, (error as Mistake).message);
    return [front, body];
  }
}
