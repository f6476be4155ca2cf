// A board's picture is plain data, so that it can be tested, and drawn anywhere, without a browser.

/**
 * - `own`: in the current call's part. `floor`: outside it.
 * - `changed`: the last step changed it. `undone`: the last step put it back as it was.
 * - `accent`: where the current call is. `faint`: still to come.
 * - `empty` and `shaded`: a cell with nothing in it, light or dark. `plain`: a line or a caption.
 */
export type Tone =
  'own' | 'floor' | 'changed' | 'undone' | 'accent' | 'faint' | 'empty' | 'shaded' | 'plain';

interface Keyed {
  /** The same for the same thing in the next picture, which then glides to its new place. */
  readonly key: string;
}

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A bar, a tile, a cell or a node. */
export interface Box extends Keyed, Rectangle {
  readonly kind: 'box';
  readonly tone: Tone;
  readonly radius?: number;
  /** Its own colour, which the floor does not show. */
  readonly colour?: { readonly fill: string; readonly ink: string };
  readonly text?: string;
  /** The text stands at its foot, as on a bar, and not in its middle. */
  readonly isTextLow?: boolean;
  readonly fontSize?: number;
}

export interface Text extends Keyed {
  readonly kind: 'text';
  readonly tone: Tone;
  readonly x: number;
  /** Of its middle. */
  readonly y: number;
  readonly text: string;
  readonly anchor?: 'start' | 'end';
  readonly isCode?: boolean;
  readonly fontSize?: number;
}

/** A line, an arrow, or any number of strokes or cells at once. */
export interface Path extends Keyed {
  readonly kind: 'path';
  readonly tone: Tone;
  readonly d: string;
  /** It is filled with its tone's colour, and not stroked. */
  readonly isFilled?: boolean;
  /** In place of its tone's. */
  readonly colour?: string;
  readonly width?: number;
  readonly hasArrow?: boolean;
  readonly isDashed?: boolean;
  /** It is drawn from its start to its end as it appears. */
  readonly isTraced?: boolean;
}

/** A variable's name, centred on a point beside what it points at. */
export interface Tag extends Keyed {
  readonly kind: 'tag';
  readonly x: number;
  readonly y: number;
  readonly text: string;
}

/** The outline round a trusted call's effect. Its label needs `BUNDLE_LABEL_PX` above it. */
export interface Bundle extends Keyed, Rectangle {
  readonly kind: 'bundle';
  readonly text: string;
  /** Its label is on its lower edge, where the upper one has no room. */
  readonly isLabelBelow?: boolean;
}

export type Shape = Box | Text | Path | Tag | Bundle;

export const TAG_HEIGHT = 22;
export const BUNDLE_LABEL_PX = 14;
