import * as parse from '$lib/settings/parsers';
import { Reader } from '$lib/settings/read';
import { NAMES, readSettings, SOLVER_SCHEMA, taskOf } from '$lib/hanoi/settings';
import type { Written } from '$lib/settings/schema';
import { cursorFrom, withChoice } from '$lib/settings/view';
import { givenIn } from '$lib/settings/write';
import { nextStop } from '$lib/trace/cursor';
import { least } from 'd3';
import type { Root, RootContent } from 'mdast';
import type { LeafDirective, TextDirective } from 'mdast-util-directive';
import { visit } from 'unist-util-visit';
import { attributesOf, reportProblems } from './attributes';
import { box } from './box';
import { PHRASE } from './names';
import type { LessonReport } from './report';

const MAX_STEPS = 1000;

const isPlayer = (node: RootContent): node is LeafDirective =>
  node.type === 'leafDirective' && node.name === 'player';

/** The player's settings with the phrase's on top, and the position that the phrase names. */
function viewOf(phrase: TextDirective, player: LeafDirective, report: LessonReport): Written {
  const { step, ...changes } = attributesOf(phrase, [...NAMES, 'step'], report);
  const own = readSettings(player.data?.hProperties as Written).settings;
  const { settings, problems } = readSettings({
    ...withChoice(SOLVER_SCHEMA, own, changes),
    ...changes,
  });
  const run = settings.solver.solve(taskOf(settings));

  let cursor = cursorFrom(settings, run);
  const stops = [cursor.position];
  while (step !== undefined && stops.length <= MAX_STEPS) {
    cursor = { ...cursor, position: nextStop(run, cursor, settings.steps) };
    if (cursor.position === stops.at(-1)) break;
    stops.push(cursor.position);
  }
  const reader = new Reader({ step });
  const at = stops[reader.read('step', parse.between(0, stops.length - 1)) ?? 0];
  reportProblems(phrase, [...problems, ...reader.problems], report);

  // Replay should still start where the player does, so the phrase's `move` becomes a position.
  const { move, ...others } = changes;
  const view = { ...withChoice(SOLVER_SCHEMA, own, others), ...others, at: `${at}` };
  return move !== undefined && step !== undefined ? { ...view, move } : view;
}

/**
 * Ties each phrase to its player: the nearest under the same heading, or else the nearest of all.
 * The player is boxed together with the blocks that drive it, and above them, so that it can stay
 * in view without covering what is still to be read.
 */
export function placePhrases(tree: Root, text: string, report: LessonReport): void {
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
          'Say where this phrase goes, as in :show[these words]{move=3}.',
        );
      }
      const dataShow = `${new URLSearchParams(givenIn(viewOf(phrase, player.node, report)))}`;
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
