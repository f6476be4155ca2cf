import { CHART_NAMES, readChart, readStoryboard, STORYBOARD_NAMES } from '$lib/lessons/figures';
import { EXERCISE_NAMES, readExercise } from '$lib/exercises/settings';
import { NAMES, readSettings } from '$lib/hanoi/settings';
import type { Problem } from '$lib/settings/schema';
import type { Paragraph, Root } from 'mdast';
import type { Directives, LeafDirective } from 'mdast-util-directive';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { attributesOf, reportProblems } from './attributes';
import { placeCheck } from './check';
import { BLOCK_DIRECTIVES, CHALLENGE, CHECK, LEAF_DIRECTIVES, PHRASE } from './names';
import { proseOf } from './parse';
import { didYouMean, type LessonReport } from './report';

interface Leaf {
  readonly names: readonly string[];
  readonly read: (written: Record<string, string | undefined>) => { problems: readonly Problem[] };
  /** Without an element of its own, it leaves a slot for the lesson's script to fill. */
  readonly element?: string;
}

const LEAVES: Record<(typeof LEAF_DIRECTIVES)[number], Leaf> = {
  player: { names: NAMES, read: readSettings, element: 'towerstep-player' },
  exercise: { names: EXERCISE_NAMES, read: readExercise, element: 'towerstep-exercise' },
  storyboard: { names: STORYBOARD_NAMES, read: readStoryboard },
  chart: { names: CHART_NAMES, read: readChart },
};

function placeLeaf(
  node: LeafDirective,
  { names, read, element }: Leaf,
  report: LessonReport,
): void {
  const given = attributesOf(node, names, report);
  const written = node.children.length > 0 ? { caption: toString(node), ...given } : given;
  reportProblems(node, read(written).problems, report);
  const query = new URLSearchParams(written as Record<string, string>).toString();
  node.children = [];
  node.data = element
    ? { hName: element, hProperties: { ...written } }
    : { hName: 'div', hProperties: { [`data-${node.name}`]: query } };
}

function misuse({ name, type }: Directives): string {
  if (name === PHRASE) return 'Write a phrase inside a sentence, as :show[these words]{move=3}.';
  if (name === CHECK)
    return 'Begin a check with :::check and end it with :::, each on its own line.';
  if (BLOCK_DIRECTIVES.includes(name)) {
    return `Write ::${name}{…} with two colons, on a line of its own.`;
  }
  const valid = type === 'textDirective' ? [PHRASE] : BLOCK_DIRECTIVES;
  return `“${name}” is not a directive. ${didYouMean(name, valid)}`;
}

const AMID_TEXT = new RegExp(String.raw`(?<![\w\\])::(${BLOCK_DIRECTIVES.join('|')})\b`, 'i');

/** A directive with a slip in its braces is no directive to the parser, and would show as text. */
function reportUnparsed(node: Paragraph, text: string, report: LessonReport): void {
  proseOf(node, text)
    .split('\n')
    .forEach((line, index) => {
      const where = (node.position?.start.line ?? 1) + index;
      const [, directive] = /^[\s>]*(:{2,}[a-z].*|:{3,})\s*$/i.exec(line) ?? [];
      if (/\\\(.*\\\)/.test(line))
        report.warn(where, 'Maths goes between dollar signs, not \\( and \\).');
      if (!directive && AMID_TEXT.test(line))
        report.error(where, 'A directive needs a line to itself.');
      else if (directive?.endsWith(':')) report.error(where, 'This ::: ends nothing.');
      else if (directive) {
        report.error(
          where,
          `“${directive}” cannot be read. A directive has a line to itself, closed braces, and straight quotes around a value with spaces: ::player{disks=3 caption="Three disks"}.`,
        );
      }
    });
}

/**
 * Turns each block directive into its element, unless it is `placed`. Returns the names of the
 * lesson's tasks, in order.
 */
export function placeDirectives(
  tree: Root,
  text: string,
  placed: Pick<Set<Directives>, 'has'>,
  report: LessonReport,
): string[] {
  const tasks: string[] = [];
  function addTask(node: Directives): void {
    // Numbered by kind, so that a translation shares its progress with the original.
    const task = `${node.name}-${tasks.filter((other) => other.startsWith(node.name)).length + 1}`;
    tasks.push(task);
    node.data = { ...node.data, hProperties: { ...node.data?.hProperties, dataTask: task } };
  }

  visit(tree, (node, index, parent) => {
    if (node.type === 'paragraph') return reportUnparsed(node, text, report);
    if (node.type === 'code' && /^\s+::/.test(proseOf(node, text)) && AMID_TEXT.test(node.value)) {
      report.warn(node, 'This directive is indented, so it is shown as code.');
    }
    if (!('attributes' in node)) return;
    node.name = node.name.toLowerCase();
    const leaf = LEAF_DIRECTIVES.find((name) => name === node.name);
    if (placed.has(node)) {
      if (leaf === 'exercise' || node.name === CHALLENGE) addTask(node);
    } else if (node.type === 'leafDirective' && leaf) {
      const next = parent?.children[(index ?? 0) + 1];
      if (next?.type === 'code' && next.position?.start.line === (node.position?.end.line ?? 0) + 1)
        report.warn(
          node,
          `This shows the Tower of Hanoi. To play the program under it, write :::${leaf} above that and ::: below.`,
        );
      placeLeaf(node, LEAVES[leaf], report);
      if (leaf === 'exercise') addTask(node);
    } else if (node.type === 'containerDirective' && node.name === CHECK) {
      placeCheck(node, text, report);
      addTask(node);
    } else if (node.type !== 'textDirective' || node.name !== PHRASE) {
      report.error(node, misuse(node));
    }
  });
  return tasks;
}
