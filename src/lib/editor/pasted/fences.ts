import { languageOfFile } from '$lib/engines/languages';
import { asProgramLanguage, type ProgramLanguage } from '$lib/recording/events';
import { greatest } from 'd3';
import { isBlank, joined, languageOfLines, SPACE, startsInCode, type Line } from './lines';

const FENCE = new RegExp(
  String.raw`^${SPACE}*(?<mark>\x60{3,}|~{3,})${SPACE}*\{?\.?(?<tag>[\w+#-]*)[^\x60;]*$`,
);
/** What a web page shows above a block of code, and a selection takes along. */
const BUTTON = /^(copy( code)?|edit|copyedit|run|download|复制(代码)?|编辑|运行|下载)$/i;
/** A shorter line, such as `else:`, may be in two blocks by chance. */
const TELLING_LENGTH = 10;
/** Each block is found by reading all that follows it. */
const MOST_BLOCKS = 20;

const TAGS: Readonly<Record<string, ProgramLanguage>> = {
  python3: 'python',
  pycon: 'python',
  ipython: 'python',
  node: 'javascript',
  nodejs: 'javascript',
  'c++': 'cpp',
};

function languageOfTag(tag: string): ProgramLanguage | undefined {
  const name = tag.trim().toLowerCase();
  if (Object.hasOwn(TAGS, name)) return TAGS[name];
  const isEnding = /^\w{1,4}$/.test(name);
  return asProgramLanguage(name) ?? (isEnding ? languageOfFile(`.${name}`) : undefined);
}

/** A program, with the language that the text around it names. */
export interface FencedBlock {
  readonly lines: readonly Line[];
  readonly tagged?: ProgramLanguage;
}

const languageOfBlock = ({ lines, tagged }: FencedBlock): ProgramLanguage | undefined =>
  tagged ?? languageOfLines(lines);

const fenceIn = ({ text }: Line): Partial<Record<'mark' | 'tag', string>> =>
  FENCE.exec(text)?.groups ?? {};

/** The block that a fence opens. A fence in one of its strings or comments does not close it. */
function blockAfter([opening, ...rest]: readonly Line[], language: ProgramLanguage): FencedBlock {
  const { mark = '', tag = '' } = fenceIn(opening as Line);
  const tagged = languageOfTag(tag);
  const closings = rest.map(fenceIn).map((fence) => fence.mark?.startsWith(mark) && !fence.tag);
  const first = closings.indexOf(true);
  if (first < 0) return { lines: rest, tagged };
  const own = languageOfBlock({ lines: rest.slice(0, first), tagged });
  const inCode = startsInCode(rest, own ?? language);
  const end = closings.findIndex((closes, index) => closes && inCode[index]);
  return { lines: rest.slice(0, end < 0 ? first : end), tagged };
}

function blocksIn(lines: readonly Line[], language: ProgramLanguage): FencedBlock[] {
  const inCode = startsInCode(lines, language);
  const first = lines.findIndex((line, index) => inCode[index] && fenceIn(line).mark);
  if (first < 0) return [];
  // A selection may start below the opening fence.
  const before = { lines: lines.slice(0, first) };
  const isClosing =
    !fenceIn(lines[first] as Line).tag &&
    lines.filter((line) => fenceIn(line).mark).length % 2 === 1 &&
    languageOfBlock(before) !== undefined;
  const blocks: FencedBlock[] = isClosing ? [before] : [];
  for (let index = isClosing ? first + 1 : first; index < lines.length; index++) {
    if (!fenceIn(lines[index] as Line).mark) continue;
    const block = blockAfter(lines.slice(index), language);
    if (blocks.push(block) === MOST_BLOCKS) break;
    index += block.lines.length + 1;
  }
  return blocks;
}

/**
 * The program in a Markdown text: its longest block of code, with the blocks that add to it. A block
 * that repeats one of its lines is an excerpt or another version, and is left out like the output.
 */
export function fencedProgram(
  lines: readonly Line[],
  language: ProgramLanguage,
): FencedBlock | undefined {
  const blocks = blocksIn(lines, language);
  const programs = blocks.filter(languageOfBlock);
  const main = greatest(programs, (block) => joined(block.lines).length) ?? blocks[0];
  if (!main) return undefined;
  const own = new Set(main.lines.map(({ text }) => text.trim()));
  const repeats = ({ text }: Line): boolean =>
    text.trim().length >= TELLING_LENGTH && own.has(text.trim());
  const adds = (block: FencedBlock): boolean =>
    programs.includes(block) &&
    languageOfBlock(block) === languageOfBlock(main) &&
    !block.lines.some(repeats);
  const kept = blocks.filter((block) => block === main || adds(block));
  return { lines: kept.flatMap((block) => block.lines), tagged: main.tagged };
}

/** The program below a code block's heading, such as “python” and “Copy code”. */
export function programBelowHeading(lines: readonly Line[]): FencedBlock | undefined {
  const start = lines.findIndex(
    ({ text }) => !isBlank(text) && !BUTTON.test(text.trim()) && !languageOfTag(text),
  );
  const heading = lines.slice(0, Math.max(start, 0)).filter(({ text }) => !isBlank(text));
  if (heading.length === 0) return undefined;
  const tagged = heading.map(({ text }) => languageOfTag(text)).find(Boolean);
  return { lines: lines.slice(start), tagged };
}
