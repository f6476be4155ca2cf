import type { Quote } from './types';
import { familyOf, type Evidence, type LineShape } from './shape';
import { has } from './tokens';

export interface MoveTraits {
  readonly family: string;
  readonly triple: boolean;
  readonly namesDisk: boolean;
  readonly speaksOfMoving: boolean;
  /** Two pegs, and nothing but numbers. */
  readonly plain: boolean;
}

/** All of a line's shape that its fate depends on. */
export interface Traits {
  readonly evidence: Evidence;
  readonly heading: LineShape['heading'];
  /** Of its first move. */
  readonly move: MoveTraits | undefined;
  /** The masked line, if it may be a drawing of the pegs. */
  readonly board: string | undefined;
}

/** The lines that have the same traits. However long a text is, it has few kinds. */
export interface LineKind {
  /** Its place among the text's kinds, which are in the order in which they are met. */
  readonly id: number;
  readonly traits: Traits;
  lines: number;
  moves: number;
  first: Quote | undefined;
}

/** Each way to draw the pegs is a kind, so there has to be an end to them. */
const MAX_BOARDS = 5000;

const mayBeBoard = ({ evidence, moves }: LineShape): boolean =>
  evidence === 'bare' &&
  moves.length === 3 &&
  moves.every(
    ({ from, tokens }) => from.kind === 'number' && tokens.some(({ text }) => text === '['),
  );

function traitsOf({ evidence, heading, moves: [first] }: LineShape, board?: string): Traits {
  const move = first && {
    family: familyOf(first),
    triple: first.third !== undefined,
    namesDisk: first.disk !== undefined,
    speaksOfMoving: first.disk !== undefined || has(first.tokens, 'verb'),
    plain: !first.third && first.tokens.every(({ kind }) => kind === 'number'),
  };
  return { evidence, heading, move, board };
}

export class LineKinds {
  readonly all: LineKind[] = [];
  private readonly known = new Map<string, LineKind>();

  kindOf(shape: LineShape, mask: string | undefined): LineKind {
    const traits = traitsOf(shape, mayBeBoard(shape) ? mask : undefined);
    const key = [
      traits.evidence,
      traits.heading,
      Object.values(traits.move ?? {}),
      traits.board,
    ].join();
    const known = this.known.get(key);
    if (known) return known;
    if (traits.board && this.all.length >= MAX_BOARDS) return this.kindOf(shape, undefined);
    const kind = { id: this.all.length, traits, lines: 0, moves: 0, first: undefined };
    this.all.push(kind);
    this.known.set(key, kind);
    return kind;
  }
}
