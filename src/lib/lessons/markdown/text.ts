import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Root } from 'mdast';
import { splitFrontMatter, type FrontMatter } from './front-matter';
import { excessInText } from './limits';
import { parse } from './parse';
import { LessonError, notesText, type LessonReport } from './report';

export const MAX_LESSON_BYTES = 500_000;

const UNREADABLE = [
  [/\ufffd/, 'This is not UTF-8. Save the file as UTF-8.'],
  [/(?![\t\f])\p{Cc}/u, 'This line has a control character, such as a colour code. Remove it.'],
] as const;

function textOf(bytes: Uint8Array, file: string): string {
  const decoded = legacyHookDecode(bytes, 'utf-8').normalize();
  // Pasted text brings non-breaking spaces, after which Markdown sees no heading or list.
  const lines = decoded.replaceAll('\u00a0', ' ').split(/\r\n?|\n/);
  for (const [pattern, message] of UNREADABLE) {
    const line = lines.findIndex((text) => pattern.test(text)) + 1;
    if (line > 0) throw new LessonError(`${file}:${line}: ${message}`);
  }
  if (lines.every((text) => text.trim() === ''))
    throw new LessonError(`${file}: The file is empty.`);
  // Two spaces at a line's end are a line break. Any other number is an accident.
  return lines.map((text) => (/\S {2}$/.test(text) ? text : text.trimEnd())).join('\n');
}

/** A lesson's file as a tree. @throws LessonError */
export function readMarkdown(
  bytes: Uint8Array,
  file: string,
  report: LessonReport,
): { front: FrontMatter; tree: Root; text: string } {
  const source = textOf(bytes, file);
  const excess = excessInText(source);
  if (excess) throw new LessonError(notesText(file, [excess]));
  const [front, body] = splitFrontMatter(source, report);
  const parsed = parse(body);
  if ('message' in parsed) throw new LessonError(notesText(file, [parsed]));
  return { front, ...parsed };
}
