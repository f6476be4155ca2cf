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
  readonly wording: string | undefined;
}

/** The lines that have the same traits. However long a text is, it has few kinds. */
export interface LineKind {
  /** Its place among the text's kinds, which are in the order in which they are met. */
  readonly id: number;
  readonly traits: Traits;
  lines: number;
  moves: number;
  first: Quote | undefined;
  lastLine: number;
  /** How many of its lines come straight after another. */
  repeats: number;
}

/** Each wording, and each way to draw the pegs, is a kind, so there has to be an end to them. */
const MAX_KINDS = 5000;

const mayBeBoard = ({ evidence, moves }: LineShape): boolean =>
  evidence === 'bare' &&
  moves.length === 3 &&
  moves.every(
    ({ from, tokens }) => from.kind === 'number' && tokens.some(({ text }) => text === '['),
  );

function traitsOf(
  { evidence, heading, wording, moves: [first] }: LineShape,
  board?: string,
): Traits {
  const move = first && {
    family: familyOf(first),
    triple: first.third !== undefined,
    namesDisk: first.disk !== undefined,
    speaksOfMoving: first.disk !== undefined || has(first.tokens, 'verb'),
    plain: !first.third && first.tokens.every(({ text }) => /^[0"']$/.test(text)),
  };
  return { evidence, heading, move, board, wording };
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
      traits.wording ?? '\n',
    ].join();
    const known = this.known.get(key);
    if (known) return known;
    if ((traits.board ?? traits.wording) !== undefined && this.all.length >= MAX_KINDS) {
      return this.kindOf({ ...shape, wording: undefined }, undefined);
    }
    const kind = {
      id: this.all.length,
      traits,
      lines: 0,
      moves: 0,
      first: undefined,
      lastLine: 0,
      repeats: 0,
    };
    this.all.push(kind);
    this.known.set(key, kind);
    return kind;
  }
}
