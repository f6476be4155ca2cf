import { transferOf, type HanoiCall, type HanoiStep } from '$lib/hanoi/tower';
import type { CallNotes } from '$lib/trace/run';
import type { Move } from '$lib/hanoi/tower';
import type { PlayerWords } from '../words';
import { actionOf } from '$lib/hanoi/player/narrate';
import { brief } from '$lib/ui/numbers';
import { min, range } from 'd3';
import { colourOf, type DiskColour } from '$lib/hanoi/board/disk-colours';
import { firstThatFits, textWidth, truncate } from '../layout/text';
import { CAPTION_DROP, MOVE_HEIGHT, type TreeLayout, type TreeNode } from '../layout/tree';
import { shortCaption } from '../layout/window';
import { routesFor, type Routes } from '$lib/hanoi/board/routes';

// How each node looks, around its own centre. Worked out once for a window, not for each step.

export interface MoveFigure extends DiskColour {
  readonly kind: 'effect';
  readonly description: string;
  readonly disk: number;
  readonly width: number;
  readonly caption: string;
}

export interface TriangleFigure {
  readonly trusted: boolean;
  readonly path: string;
  readonly lines: readonly {
    text: string;
    y: number;
    role: 'title' | 'hint' | 'prompt' | 'count';
  }[];
}

export interface CallFigure {
  readonly kind: 'call';
  readonly description: string;
  readonly width: number;
  readonly height: number;
  readonly label: string;
  /** In place of the label, once the call has returned. */
  readonly doneLabel: string;
  readonly repeated: boolean;
  readonly labelX: number;
  /** A small tower: its stand, which has no colour, then its disks. */
  readonly icon: readonly { path: string; colour?: string }[];
  readonly triangle: TriangleFigure | undefined;
}

export type Figure = MoveFigure | CallFigure;

interface Context {
  readonly layout: TreeLayout;
  readonly pegs: readonly string[];
  readonly routes: Routes;
  readonly words: PlayerWords;
  readonly interactive: boolean;
}

const ICON_WIDTH = 20;
const ICON_DISKS = 4;

function moveFigure(move: Move, room: number, { words, pegs, routes }: Context): MoveFigure {
  const widest = Math.min(room - 3, 84);
  const bySize = Math.max(widest * (0.42 + 0.145 * move.disk), textWidth(`${move.disk}`) + 12);
  return {
    kind: 'effect',
    description: words.tree.move(actionOf(move, pegs), move.effectsBefore + 1n),
    disk: move.disk,
    width: Math.round(Math.min(widest, bySize)),
    caption: firstThatFits(routes(move), room - 2),
    ...colourOf(move.disk),
  };
}

function iconOf(call: HanoiCall, x: number): CallFigure['icon'] {
  const count = Math.min(call.task.n, ICON_DISKS);
  if (count === 0) return [];
  const floor = Math.max(7, count * 2);
  const disks = range(count).map((index) => {
    const half = 1 + 1.5 * (count - index);
    const path = `M${x - half},${floor - 2 - 4 * index}h${2 * half}`;
    return { path, colour: colourOf(transferOf(call).largest - index).fill };
  });
  return [{ path: `M${x - 9},${floor + 0.5}h18M${x},${floor}V${-floor}` }, ...disks];
}

/** Its moves, or for a call that makes none, the calls that it stands for. */
function sizeOf(step: HanoiStep, words: PlayerWords): string[] {
  const calls = step.kind === 'call' && step.effects === 0n && step.notes && step.notes.calls + 1;
  return calls
    ? [words.tree.calls(calls), `${calls}`]
    : [words.tree.moves(step.effects), brief(step.effects)];
}

function triangleOf(node: TreeNode, { layout, words, interactive }: Context): TriangleFigure {
  const top = layout.boxHeight / 2 - 4;
  const base = layout.moveY + MOVE_HEIGHT / 2 - node.y;
  const half = Math.max((node.right - node.left) / 2 - 3, 3);
  const trusted = node.shape === 'trusted';
  /** A line this far above the base, if it fits between the sloping sides. */
  const fit = (text: string, rise: number): string =>
    firstThatFits([text], 2 * half * (1 - (rise + 7) / (base - top)) - 6);

  const titleRise = interactive ? 36 : 18;
  const title = trusted ? fit(words.tree.trusted, titleRise) : '';
  const belowTitle = interactive ? words.tree.lookInsideHint : '';
  const hint = title ? belowTitle : fit(trusted ? words.tree.isTrusted : '…', 14);
  const count = firstThatFits(sizeOf(node.step, words), 2 * half + 14);
  return {
    trusted,
    path: `M0,${top}L${half},${base}H${-half}Z`,
    lines: [
      { role: 'title', text: title, y: base - titleRise },
      { role: title ? 'prompt' : 'hint', text: hint, y: base - 14 },
      { role: 'count', text: count, y: layout.moveY + CAPTION_DROP - node.y },
    ],
  };
}

/** Calls of one size in one row are labelled alike, so the tightest of them decides. */
function sharedRoom({ depth, step, room }: TreeNode, { nodes }: TreeLayout): number {
  const alike = (other: TreeNode): boolean =>
    other.depth === depth && other.shape !== 'effect' && other.step.effects === step.effects;
  return min(nodes.filter(alike), (other) => other.room) ?? room;
}

function callFigure(call: HanoiCall, node: TreeNode, context: Context): CallFigure {
  const { words, pegs, routes, layout } = context;
  const { n } = call.task;
  const [route, short, tightest] = routes(call);
  const disks = words.tree.disks(n);
  // The icon says how many disks there are, as long as they can be counted at a glance.
  const countable = n > 0 && n < ICON_DISKS;
  // Where initials are longer than a letter, the arrow goes before the pegs do.
  const squeezed = countable && short.length > 'A→C'.length ? [tightest] : [];
  const terse = countable ? short : `${n}: ${short}`;
  const iconWidth = n > 0 ? ICON_WIDTH : 0;
  const label = firstThatFits(
    [`${disks} ${route}`, `${disks} ${short}`, terse, ...squeezed, `${n}`],
    sharedRoom(node, layout) - (iconWidth ? iconWidth + 15 : 4),
  );
  const labelWidth = Math.round(textWidth(label));
  const content = iconWidth + (iconWidth && label ? 5 : 0) + labelWidth;
  const described = words.tree.call(actionOf(call, pegs), call.effects);
  return {
    kind: 'call',
    description: node.shape === 'trusted' ? `${described}, ${words.tree.isTrusted}` : described,
    width: Math.max(Math.min(content + 18, Math.round(node.room)), content + 2),
    height: Math.round(layout.boxHeight),
    label,
    doneLabel: label,
    repeated: false,
    labelX: (content - labelWidth) / 2,
    icon: iconOf(call, (ICON_WIDTH - content) / 2),
    triangle: node.shape === 'open' ? undefined : triangleOf(node, context),
  };
}

/** A learner's call that moves no tower. */
function plainFigure(notes: CallNotes, node: TreeNode, context: Context): CallFigure {
  const { caption = '', result, repeated = false } = notes;
  const [sign, short, room] = [repeated ? '↻' : '', shortCaption(caption), node.room - 8];
  const withResult =
    result === undefined
      ? []
      : [
          [caption, ` = ${result}`],
          [short, `=${result}`],
        ];
  const fitting = [...withResult, [caption, ''], [short, '']].find(
    (parts) => textWidth(sign + parts.join('')) <= room,
  );
  const [text = '', ending = ''] = fitting ?? [truncate(short, room - textWidth(sign))];
  const { tree } = context.words;
  return {
    kind: 'call',
    description: [caption, repeated && tree.repeated, node.shape === 'trusted' && tree.isTrusted]
      .filter(Boolean)
      .join(', '),
    width: Math.min(Math.round(textWidth(sign + text + ending)) + 16, Math.round(node.room)),
    height: Math.round(context.layout.boxHeight),
    label: sign + text,
    doneLabel: sign + text + ending,
    repeated,
    labelX: 0,
    icon: [],
    triangle: node.shape === 'open' ? undefined : triangleOf(node, context),
  };
}

export function figuresOf(options: Omit<Context, 'routes'>): Figure[] {
  const context = { ...options, routes: routesFor(options.pegs) };
  return options.layout.nodes.map((node) =>
    node.step.kind === 'effect'
      ? moveFigure(node.step, node.room, context)
      : node.step.notes?.caption === undefined
        ? callFigure(node.step, node, context)
        : plainFigure(node.step.notes, node, context),
  );
}
