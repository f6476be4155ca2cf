import type { Call, CallNotes, EffectStep, Step } from '$lib/trace/run';
import type { Board, CallLabel, EffectLabel, IconPart } from '../board';
import type { PlayerWords } from '../words';
import { brief } from '$lib/ui/numbers';
import { min } from 'd3';
import { firstThatFits, textWidth, truncate } from '../layout/text';
import { CAPTION_DROP, EFFECT_HEIGHT, type TreeLayout, type TreeNode } from '../layout/tree';
import { shortCaption } from '../layout/window';

// How each node looks, around its own centre. Worked out once for a window, not for each step.

export interface EffectFigure extends Pick<EffectLabel, 'description' | 'text' | 'fill' | 'ink'> {
  readonly kind: 'effect';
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
  readonly icon: readonly IconPart[];
  readonly iconX: number;
  readonly triangle: TriangleFigure | undefined;
}

export type Figure = EffectFigure | CallFigure;

interface Context {
  readonly layout: TreeLayout;
  readonly board: Board | undefined;
  readonly words: PlayerWords;
  readonly interactive: boolean;
}

const ICON_WIDTH = 20;

/** Its effects, or for a call that has none, the calls that it stands for. */
function sizeOf(step: Step, words: PlayerWords): string[] {
  const calls = step.kind === 'call' && step.effects === 0n && step.notes && step.notes.calls + 1;
  return calls
    ? [words.tree.calls(calls), `${calls}`]
    : [words.tree.moves(step.effects), brief(step.effects)];
}

function triangleOf(node: TreeNode, { layout, words, interactive }: Context): TriangleFigure {
  const top = layout.boxHeight / 2 - 4;
  const base = layout.effectY + EFFECT_HEIGHT / 2 - node.y;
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
      { role: 'count', text: count, y: layout.effectY + CAPTION_DROP - node.y },
    ],
  };
}

/** Calls of one size in one row are labelled alike, so the tightest of them decides. */
function sharedRoom({ depth, step, room }: TreeNode, { nodes }: TreeLayout): number {
  const alike = (other: TreeNode): boolean =>
    other.depth === depth && other.shape !== 'effect' && other.step.effects === step.effects;
  return min(nodes.filter(alike), (other) => other.room) ?? room;
}

/** A call that no board has a label for. */
function captionedFigure(notes: CallNotes, node: TreeNode, context: Context): CallFigure {
  const { result, repeated = false } = notes;
  const caption = notes.caption || context.words.tree.main;
  const [sign, room] = [repeated ? '↻' : '', node.room - 8];
  // The name can go only if the box above has it, and something is left to read.
  const caller = context.layout.nodes[node.parent]?.step;
  const isNamedAbove =
    caller?.kind === 'call' && node.step.kind === 'call' && caller.name === node.step.name;
  const short = isNamedAbove && !caption.endsWith('(…)') ? shortCaption(caption) : caption;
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
    iconX: 0,
    triangle: node.shape === 'open' ? undefined : triangleOf(node, context),
  };
}

function labelledFigure(label: CallLabel, node: TreeNode, context: Context): CallFigure {
  const { words, layout } = context;
  const { description, wordings, icon = [] } = label;
  const iconWidth = icon.length > 0 ? ICON_WIDTH : 0;
  const text = firstThatFits(wordings, sharedRoom(node, layout) - (iconWidth ? iconWidth + 15 : 4));
  const labelWidth = Math.round(textWidth(text));
  const content = iconWidth + (iconWidth && text ? 5 : 0) + labelWidth;
  return {
    kind: 'call',
    description: node.shape === 'trusted' ? `${description}, ${words.tree.isTrusted}` : description,
    width: Math.max(Math.min(content + 18, Math.round(node.room)), content + 2),
    height: Math.round(layout.boxHeight),
    label: text,
    doneLabel: text,
    repeated: false,
    labelX: (content - labelWidth) / 2,
    icon,
    iconX: (ICON_WIDTH - content) / 2,
    triangle: node.shape === 'open' ? undefined : triangleOf(node, context),
  };
}

function callFigure(call: Call, node: TreeNode, context: Context): CallFigure {
  const label = context.board?.callLabel(call);
  if (label) return labelledFigure(label, node, context);
  return captionedFigure(call.notes ?? { calls: 0, caption: call.name }, node, context);
}

function effectFigure(step: EffectStep, room: number, board: Board): EffectFigure {
  const { captions, share, ...look } = board.effectLabel(step);
  const widest = Math.min(room - 3, 84);
  const width = Math.min(widest, Math.max(widest * share, textWidth(look.text) + 12));
  return {
    kind: 'effect',
    ...look,
    width: Math.round(width),
    caption: firstThatFits(captions, room - 2),
  };
}

/** Only a board makes effects, so a run with no board has none. */
export const figuresOf = (context: Context): (Figure | undefined)[] =>
  context.layout.nodes.map((node) =>
    node.step.kind === 'call'
      ? callFigure(node.step, node, context)
      : context.board && effectFigure(node.step, node.room, context.board),
  );
