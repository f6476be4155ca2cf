import type { ObjectKind, Value } from './values';

// What a program did, in any language. docs/recordings.md describes each event.

export const PROGRAM_LANGUAGES = ['python', 'javascript', 'c', 'cpp', 'java'] as const;
export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

export const asProgramLanguage = (value: unknown): ProgramLanguage | undefined =>
  PROGRAM_LANGUAGES.find((language) => language === value);

export interface Program {
  readonly language: ProgramLanguage;
  readonly source: string;
  readonly input: string;
  /** When a run of C, C++ or Java is taken to begin, in milliseconds. Seeds come from this. */
  readonly clock?: number;
}

/** A function of the program. A main program that is no function has the name ''. */
export interface Definition {
  readonly name: string;
  /** Its class, if it is a method. */
  readonly owner?: string;
  readonly isStatic?: boolean;
  /** A method's own object comes first, as `self` or `this`. */
  readonly parameters: readonly { readonly name: string; readonly type?: string }[];
  /** Its parameters do not match its arguments one to one, as with `*rest`, so they need naming. */
  readonly byName?: boolean;
  readonly line: number;
  readonly lastLine: number;
  /** Whether it calls itself by name. */
  readonly recursive: boolean;
  /**
   * The names in its body that are not its own: outer variables, functions and called methods.
   * Absent if it can also read what no call's variables lead to, such as a function's attribute.
   */
  readonly uses?: readonly string[];
}

/** A `level` is a place on the stack, from 0. Without one, it is the top. */
export type Event =
  | readonly ['define', definition: Definition]
  /** `from` and `to` are where the calling expression lies in the source. */
  | readonly [
      'call',
      definition: number,
      line: number,
      values: readonly Value[],
      from?: number,
      to?: number,
    ]
  | readonly ['return', line: number, value?: Value]
  | readonly ['throw', line: number]
  | readonly ['print', line: number, text: string]
  | readonly ['stderr', text: string]
  | readonly ['cut', kept: Budget]
  | Detail;

/** What is recorded only within the first budget. */
export type Detail =
  | readonly ['line', line: number, level?: number]
  | readonly ['set', name: string, value: Value, level?: number]
  | readonly ['unset', name: string, level?: number]
  | readonly ['new', object: number, kind: ObjectKind, type: string, cells: readonly Value[]]
  | readonly ['write', object: number, index: number, value: Value]
  | readonly ['splice', object: number, index: number, count: number, added: readonly Value[]]
  | readonly ['yield', line: number, value: Value]
  | DrawingEvent;

/** What a turtle does. A colour is `#rrggbb`, and a heading is in degrees anticlockwise from east. */
export type DrawingEvent =
  | readonly [
      'stroke',
      turtle: number,
      colour: string,
      width: number,
      x1: number,
      y1: number,
      x2: number,
      y2: number,
    ]
  | readonly ['dot', turtle: number, colour: string, width: number, x: number, y: number]
  /** It lies under the last `covered` strokes, dots and fills. Its corners are x and y by turns. */
  | readonly ['fill', turtle: number, colour: string, covered: number, corners: readonly number[]]
  | readonly ['turtle', turtle: number, x: number, y: number, heading: number]
  | readonly ['clear', turtle?: number]
  | readonly ['background', colour: string]
  /** Pixels to a unit. Widths are in pixels. */
  | readonly ['scale', x: number, y: number];

const MARKS: ReadonlySet<string> = new Set(['stroke', 'dot', 'fill']);
const DRAWING: ReadonlySet<string> = new Set([...MARKS, 'turtle', 'clear', 'background', 'scale']);

export const isDrawing = (event: readonly [string, ...unknown[]]): event is DrawingEvent =>
  DRAWING.has(event[0]);

/** Whether it leaves ink. */
export const isMark = (event: Event): boolean => MARKS.has(event[0]);

/** What is still recorded once a budget has been spent. */
export type Budget = 'calls' | 'output';

export const LIMIT_NAMES = ['source', 'depth', 'output', 'memory', 'time'] as const;
export type Limit = (typeof LIMIT_NAMES)[number];

export type Ending =
  | { readonly kind: 'finished' | 'stopped' }
  | { readonly kind: 'limit'; readonly limit: Limit }
  | {
      readonly kind: 'error' | 'unsupported';
      /** In the language's own words. */
      readonly message: string;
      readonly line?: number;
    };

/** A method's own object, which is none of its arguments. */
export const isReceiver = (name: string): boolean => name === 'self' || name === 'this';
