import { languageOfText } from '$lib/engines/languages';
import type { Program, ProgramLanguage } from '$lib/recording/events';
import type { Recording } from '$lib/recording/recording';
import {
  withMinusSigns,
  withNarrowPunctuation,
  withoutColourCodes,
  withoutEntities,
  withoutInvisible,
  withPlainSpaces,
  withStraightQuotes,
  withTypedSymbols,
} from './characters';
import { fencedProgram, programBelowHeading, type FencedBlock } from './fences';
import { withoutMargin } from './indentation';
import { withoutLineNumbers, withoutNumberColumn, withoutNumbersBetween } from './line-numbers';
import { isBlank, joined, languageOfLines, type Line, type Mender } from './lines';
import { withoutPrompts } from './prompts';

/** In the order in which they are mended, from the outside in. Some languages run in spite of one. */
const MENDERS = [
  { kind: 'colours', mend: withoutColourCodes },
  { kind: 'entities', mend: withoutEntities },
  { kind: 'numbers', mend: withoutLineNumbers },
  { kind: 'numbers', mend: withoutNumberColumn, harmlessIn: ['python', 'javascript'] },
  { kind: 'numbers', mend: withoutNumbersBetween },
  { kind: 'prompts', mend: withoutPrompts },
  { kind: 'quotes', mend: withStraightQuotes },
  { kind: 'invisible', mend: withoutInvisible },
  { kind: 'spaces', mend: withPlainSpaces, harmlessIn: ['javascript'] },
  { kind: 'fullWidth', mend: withNarrowPunctuation },
  { kind: 'dashes', mend: withMinusSigns },
  { kind: 'symbols', mend: withTypedSymbols },
  { kind: 'margin', mend: withoutMargin },
] as const satisfies { kind: string; mend: Mender; harmlessIn?: ProgramLanguage[] }[];

export type CauseKind = 'fence' | 'heading' | (typeof MENDERS)[number]['kind'];

/** Something that came along with a program, and the lines that have it. */
export interface PasteCause {
  readonly kind: CauseKind;
  readonly lines: readonly number[];
}

/** A program without what a chat, a web page or a document added to it. */
export interface Mended extends Pick<Program, 'source' | 'language'> {
  readonly causes: readonly PasteCause[];
}

function changedLines(before: readonly Line[], after: readonly Line[]): number[] {
  const texts = new Map(after.map(({ number, text }) => [number, text]));
  return before
    .filter(({ number, text }) => texts.get(number) !== text)
    .map(({ number }) => number);
}

/** As in the editor, the chosen language stands until the text starts to look like another. */
function languageOf({ lines, tagged }: FencedBlock, program: Program): ProgramLanguage {
  const seems = languageOfLines(lines);
  // C++ is often tagged as C.
  if (tagged) return tagged === 'c' && seems === 'cpp' ? seems : tagged;
  return seems && seems !== languageOfText(program.source.replace(/\n\s*\n/g, '\n'))
    ? seems
    : program.language;
}

function mended(program: Program): Mended {
  const causes: PasteCause[] = [];
  let block: FencedBlock = {
    lines: program.source.split('\n').map((text, index) => ({ number: index + 1, text })),
  };
  function take(kind: CauseKind, next: FencedBlock | undefined, isHarmless = false): void {
    if (!next) return;
    const lines = changedLines(block.lines, next.lines);
    const isNew = !causes.some((cause) => cause.kind === kind);
    if (lines.length > 0 && isNew && !isHarmless) causes.push({ kind, lines });
    block = { lines: next.lines, tagged: next.tagged ?? block.tagged };
  }

  take('fence', fencedProgram(block.lines, languageOf(block, program)));
  take('heading', programBelowHeading(block.lines));
  for (const mender of MENDERS) {
    const language = languageOf(block, program);
    const isHarmless = 'harmlessIn' in mender && mender.harmlessIn.some((own) => own === language);
    take(mender.kind, { lines: mender.mend(block.lines, language) }, isHarmless);
  }
  const source = `${joined(block.lines).trimEnd()}\n`;
  return { source, language: languageOf(block, program), causes };
}

/** The mended program, if this run failed because of what was pasted along with it. */
export function mendedAfter({ program, ending, calls }: Recording): Mended | undefined {
  if (ending.kind !== 'error' && ending.kind !== 'unsupported') return undefined;
  const result = mended(program);
  const { line: failed = Infinity } = ending;
  // Python and JavaScript stop reading at their first error. The others may name an earlier line.
  const readsInOrder =
    ['python', 'javascript'].includes(program.language) && result.language === program.language;
  const explains = ({ kind, lines }: PasteCause): boolean => {
    // To JavaScript a fence is a template, so it may fail anywhere.
    if (kind === 'fence') return true;
    if (calls.length > 0) return lines.includes(failed);
    return !readsInOrder || lines.some((line) => line <= failed);
  };
  return result.causes.some(explains) && !isBlank(result.source) ? result : undefined;
}
