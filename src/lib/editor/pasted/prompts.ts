import { maskedSource } from '$lib/recording/tokens';
import type { ProgramLanguage } from '$lib/recording/events';
import {
  indentWidth,
  isBlank,
  joined,
  languageOfLines,
  SPACE,
  startsEnclosed,
  startsInCode,
  type Line,
  type Mender,
} from './lines';

/** What a shell shows before a statement's first line, and before its later ones. */
interface Shell {
  readonly first: RegExp;
  readonly later: RegExp;
}

const shell = (first: string, later: string): Shell => ({
  first: new RegExp(`^${SPACE}*(?:${first})`),
  later: new RegExp(`^${SPACE}*(?:${later})`),
});

const IPYTHON = shell(String.raw`In\s*\[[\d\s*]*\]:\s?`, String.raw`(?:\.{3,}|…):\s?`);
const SHELLS = [
  shell(String.raw`>>>\s?`, String.raw`(?:\.{3}|…)\s?`),
  IPYTHON,
  // Node's, and a browser console's.
  shell(String.raw`>(?:\s|$)`, String.raw`(?:\.{3,}|…|\|)(?:\s|$)`),
  shell(String.raw`jshell>\s?`, String.raw`\.{3}>\s?`),
];

/** Code, and not a shell's greeting or a sentence. */
const isProgram = (lines: readonly Line[]): boolean =>
  languageOfLines(lines) !== undefined || /^[ \t]*[\w.]+( *=[^=]|\()/m.test(joined(lines));

/** Whether this code stops in the middle of a statement. */
function isUnfinished(source: string, language: ProgramLanguage): boolean {
  const last = maskedSource(source, language).trimEnd().slice(-1);
  return language === 'python' ? last === '\\' : !';}'.includes(last);
}

/** What was typed at one prompt, without what the shell printed in answer. */
function typedIn(entry: readonly Line[], used: Shell, language: ProgramLanguage): Line[] {
  const lines = entry.map(({ number, text }, index) => ({
    number,
    text: text.replace(index === 0 ? used.first : used.later, ''),
  }));
  const until = (isOutput: (line: Line, index: number) => boolean): Line[] => {
    const end = entry.findIndex((line, index) => index > 0 && isOutput(line, index));
    return end < 0 ? lines : lines.slice(0, end);
  };
  const next = entry.slice(1).find(({ text }) => !isBlank(text));
  if (next && used.later.test(next.text)) {
    return until(({ text }) => !isBlank(text) && !used.later.test(text));
  }

  // A notebook has its prompt above the cell. IDLE and consoles have none before later lines.
  const opening = maskedSource(lines[0]?.text ?? '', language);
  if (used === IPYTHON && isBlank(opening)) return until(({ text }) => /^\s*Out\s*\[/.test(text));
  const opensBlock = /[:\\]\s*$/.test(opening);
  const enclosed = startsEnclosed(lines, language);
  return until(({ text }, index) => {
    const isInBlock = isBlank(text) || indentWidth(text) > 0 || /^(el|except|finally)/.test(text);
    return !(opensBlock && isInBlock) && !enclosed[index];
  });
}

/** For an interactive session. A program that comes before it stays. */
export const withoutPrompts: Mender = (lines, language) => {
  const inCode = startsInCode(lines, language);
  const shellOf = ({ text }: Line): Shell | undefined =>
    SHELLS.find(({ first }) => first.test(text));
  const start = lines.findIndex((line, index) => inCode[index] && shellOf(line));
  const used = lines[start] && shellOf(lines[start]);
  if (!used) return lines;

  const before = lines.slice(0, start);
  const hasProgram = isProgram(before);
  const isOperator =
    startsEnclosed(lines, language)[start] || isUnfinished(joined(before), language);
  if (hasProgram && isOperator) return lines;

  const entries: Line[][] = [];
  for (const line of lines.slice(start)) {
    if (used.first.test(line.text)) entries.push([]);
    entries.at(-1)?.push(line);
  }
  const typed = entries.flatMap((entry) => typedIn(entry, used, language));
  return hasProgram ? [...before, ...typed] : typed;
};
