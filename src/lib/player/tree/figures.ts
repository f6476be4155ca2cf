import type { Call, CallNotes, EffectStep, Step } from '$lib/trace/run';
import type { Trust } from '$lib/trace/trust';
import type { Board, CallLabel, EffectLabel, IconPart } from '../board';
import type { PlayerWords } from '../words';
import { brief } from '$lib/ui/numbers';
import { max, min } from 'd3';
import { firstThatFits, textWidth, truncate } from '../layout/text';
import {
  CAPTION_DROP,
  EFFECT_HEIGHT,
  hasTriangle,
  type TreeLayout,
  type TreeNode,
} from '../layout/tree';
import { hiddenIn } from '../layout/visible';
import { signOf } from '../layout/window';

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
  readonly outcome?: CallNotes['outcome'];
  /** Whether it has been judged right. */
  readonly verdict?: boolean;
  /** How many helpers are folded into it. */
  readonly helpers: number;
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
  readonly trust: Trust;
  readonly interactive: boolean;
  readonly verdicts?: ReadonlyMap<bigint, boolean>;
}

const ICON_WIDTH = 20;
const SIDES_PX = 8;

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
  const idea = words.controls[node.step.effects > 0n ? 'dontCareHowItMoves' : 'dontCare'];
  const title = trusted ? fit(idea, titleRise) : '';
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

/** Alike calls in one row are worded alike, so the tightest of them decides. */
function wordingOf(labels: readonly string[], node: TreeNode, { nodes }: TreeLayout): number {
  const firstFitting = ({ step, room }: TreeNode): number => {
    const notes = step.kind === 'call' ? step.notes : undefined;
    const fits = (label: string): boolean => textWidth(signOf(notes) + label) <= room - SIDES_PX;
    const index = notes?.labels?.findIndex(fits) ?? 0;
    return index < 0 ? Infinity : index;
  };
  const isAlike = ({ depth, step }: TreeNode): boolean =>
    depth === node.depth &&
    step.kind === 'call' &&
    node.step.kind === 'call' &&
    step.name === node.step.name &&
    step.notes?.labels?.length === labels.length;
  return Math.min(max(nodes.filter(isAlike), firstFitting) ?? 0, labels.length - 1);
}

/** A call that no board draws a label for. */
function captionedFigure(call: Call, node: TreeNode, context: Context): CallFigure {
  const { tree } = context.words;
  const { result, repeated = false, outcome, labels: own = [call.name] } = call.notes ?? {};
  const labels = own[0] ? own : [tree.main];
  const [sign, room] = [signOf(call.notes), node.room - SIDES_PX];
  const index = wordingOf(labels, node, context.layout);
  const text = sign + truncate(labels[index] ?? '', room - textWidth(sign));
  const answered =
    result === undefined ? [] : [index === 0 ? `${text} = ${result}` : `${text}→${result}`];
  // Of a call that has been judged, the answer matters more than the name.
  if (result !== undefined && context.verdicts?.has(call.start))
    answered.push(...labels.slice(1).map((label) => `${label} → ${result}`));
  const doneLabel = firstThatFits(answered, room) || text;
  const notes = [
    repeated && tree.repeated,
    outcome && tree.outcomes[outcome],
    node.shape === 'trusted' && tree.isTrusted,
  ];
  return {
    kind: 'call',
    description: [labels[0], ...notes].filter(Boolean).join(', '),
    width: Math.min(Math.round(textWidth(doneLabel)) + 16, Math.round(node.room)),
    height: Math.round(context.layout.boxHeight),
    // How a search turns out is not known until it has.
    label: outcome ? text.slice(sign.length) : text,
    doneLabel,
    repeated,
    outcome,
    labelX: 0,
    icon: [],
    iconX: 0,
    triangle: hasTriangle(node) ? triangleOf(node, context) : undefined,
    helpers:
      context.interactive && node.shape === 'open' ? hiddenIn(call, context.trust).length : 0,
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
    helpers:
      context.interactive && node.shape === 'open' && node.step.kind === 'call'
        ? hiddenIn(node.step, context.trust).length
        : 0,
    labelX: (content - labelWidth) / 2,
    icon,
    iconX: (ICON_WIDTH - content) / 2,
    triangle: node.shape === 'open' ? undefined : triangleOf(node, context),
  };
}

function callFigure(call: Call, node: TreeNode, context: Context): CallFigure {
  const label = context.board?.callLabel(call);
  const figure = label
    ? labelledFigure(label, node, context)
    : captionedFigure(call, node, context);
  const verdict = context.verdicts?.get(call.start);
  if (verdict === undefined) return figure;
  const description = `${figure.description}, ${context.words.tree.verdicts[`${verdict}`]}`;
  return {
    ...figure,
    verdict,
    description,
    label: figure.doneLabel,
    outcome: undefined,
    helpers: 0,
  };
}

function effectFigure(
  step: EffectStep,
  room: number,
  board: Board | undefined,
): EffectFigure | undefined {
  const label = board?.effectLabel?.(step);
  if (!label) return undefined;
  const { captions, share, ...look } = label;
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
      : effectFigure(node.step, node.room, context.board),
  );
