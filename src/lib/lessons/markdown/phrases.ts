import * as parse from '$lib/settings/parsers';
import { Reader } from '$lib/settings/read';
import { SOLVER_SCHEMA } from '$lib/hanoi/settings';
import { schemaOf, type ShownRecording } from '$lib/player/recorded/shown';
import type { Schema, Written } from '$lib/settings/schema';
import { cursorFrom, withChoice, writtenView } from '$lib/settings/view';
import { givenIn } from '$lib/settings/write';
import { stopsFrom, type Cursor } from '$lib/trace/cursor';
import { least } from 'd3';
import type { Root, RootContent } from 'mdast';
import type {
  ContainerDirective,
  Directives,
  LeafDirective,
  TextDirective,
} from 'mdast-util-directive';
import { visit } from 'unist-util-visit';
import { attributesOf, reportProblems } from './attributes';
import { box } from './box';
import { PHRASE } from './names';
import { POINTING_NAMES, withPositions } from './program-view';
import type { LessonReport } from './report';

const MAX_STEPS = 1000;

const isPlayer = (node: RootContent): node is LeafDirective | ContainerDirective =>
  (node.type === 'leafDirective' || node.type === 'containerDirective') && node.name === 'player';

/** The player's settings with the phrase's on top, and the position that the phrase names. */
function viewOf(
  phrase: TextDirective,
  player: Directives,
  shown: ShownRecording | undefined,
  report: LessonReport,
): Written {
  const schema: Schema = shown ? schemaOf(shown) : SOLVER_SCHEMA;
  const { step, ...given } = attributesOf(
    phrase,
    [...schema.names, ...(shown ? POINTING_NAMES : []), 'step'],
    report,
  );
  const own = schema.read(player.data?.hProperties as Written).settings;
  const withOwn = (changes: Written): Written => {
    const view = { ...withChoice(schema, own, changes), ...changes };
    return shown ? withPositions(shown, view, phrase, report) : view;
  };
  // Replay should still start where the player does, so the phrase's `move` becomes a position.
  const { move, ...others } = given;
  const view = withOwn(others);
  const { settings, problems } = schema.read(
    move === undefined ? view : shown ? { ...view, move, at: undefined } : withOwn(given),
  );
  const run = schema.runOf(settings);
  const stops: Cursor[] = [];
  for (const cursor of stopsFrom(run, cursorFrom(settings, run), settings.steps))
    if (stops.push(cursor) > MAX_STEPS || step === undefined) break;
  const reader = new Reader({ step });
  const cursor = stops[reader.read('step', parse.between(0, stops.length - 1)) ?? 0] as Cursor;
  reportProblems(phrase, [...problems, ...reader.problems], report);
  const { at, offset } = writtenView(run, cursor);
  return { ...view, at, offset, ...(move !== undefined && step !== undefined && { move }) };
}

/**
 * Ties each phrase to its player: the nearest under the same heading, or else the nearest of all.
 * The player is boxed together with the blocks that drive it, and above them, so that it can stay
 * in view without covering what is still to be read.
 */
export function placePhrases(
  tree: Root,
  text: string,
  programs: ReadonlyMap<Directives, ShownRecording | undefined>,
  report: LessonReport,
): void {
  const blocks = tree.children;
  let headings = 0;
  const sections = blocks.map(({ type }) => (type === 'heading' ? ++headings : headings));
  const players = blocks.flatMap((node, index) => (isPlayer(node) ? [{ node, index }] : []));
  const reach = new Map<number, number[]>();

  blocks.forEach((block, index) =>
    visit(block, 'textDirective', (phrase) => {
      if (phrase.name !== PHRASE) return;
      const near = players.filter((player) => sections[player.index] === sections[index]);
      const player = least(near.length > 0 ? near : players, (p) => Math.abs(p.index - index));
      if (!player) return report.error(phrase, 'This phrase has no ::player to drive.');
      if (!text.endsWith('}', phrase.position?.end.offset)) {
        return report.error(
          phrase,
          `Say where this phrase goes, with no space before the braces, as in :show[these words]{${programs.has(player.node) ? 'call="fib(3)"' : 'move=3'}}.`,
        );
      }
      const shown = programs.get(player.node);
      // Its program has a mistake, which has been reported.
      if (!shown && programs.has(player.node)) return;
      const dataShow = `${new URLSearchParams(givenIn(viewOf(phrase, player.node, shown, report)))}`;
      phrase.data = { hName: 'span', hProperties: { dataShow, role: 'button', tabIndex: 0 } };
      reach.set(player.index, [...(reach.get(player.index) ?? [player.index]), index]);
    }),
  );

  for (const { node, index } of players.toReversed()) {
    const indexes = reach.get(index);
    if (!indexes) continue;
    const [first, last] = [Math.min(...indexes), Math.max(...indexes)];
    const prose = blocks.slice(first, last + 1).filter((block) => block !== node);
    const group = [node, box({ className: ['beside'] }, prose)];
    blocks.splice(first, last - first + 1, box({ className: ['driven'] }, group));
  }
}
