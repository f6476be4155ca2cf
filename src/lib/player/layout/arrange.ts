import type { Panel, Settings } from '$lib/settings/schema';
import type { Size } from '$lib/ui/size';

/** The panels that are drawn on a card. */
export const CARDS = [
  'board',
  'tree',
  'code',
  'stack',
  'moves',
  'output',
] as const satisfies Panel[];
export type Card = (typeof CARDS)[number];

/** One place on the screen. Several cards in it are tabs, or, when presenting, one above another. */
export type Cell = readonly Card[];

export interface Arrangement {
  readonly narrow: boolean;
  /** Above the sentence: side by side, or one above the other when narrow. */
  readonly stage: readonly Cell[];
  /** Below the controls. */
  readonly details: readonly Cell[];
}

const WIDE_PX = 720;
const THREE_DETAILS_PX = 1240;

const apart = (cards: readonly Card[]): Cell[] => cards.map((card) => [card]);

const together = (cards: readonly Card[]): Cell[] => (cards.length > 0 ? [cards] : []);

/** The first card by itself, and the others sharing a place. */
const firstAndRest = (cards: readonly Card[]): Cell[] => [
  ...together(cards.slice(0, 1)),
  ...together(cards.slice(1)),
];

function sortOut(panels: readonly Panel[]): Record<'cards' | 'pictures' | 'details', Card[]> {
  const cards = CARDS.filter((card) => panels.includes(card));
  const pictures = cards.filter((card) => card === 'board' || card === 'tree');
  return { cards, pictures, details: cards.slice(pictures.length) };
}

/** The height of the sentence and the controls. */
const chromePx = (panels: readonly Panel[], narrow: boolean): number =>
  (panels.includes('sentence') ? (narrow ? 100 : 64) : 0) + (panels.includes('controls') ? 50 : 0);

/** Follows the player's own size, not the window's, because it is also embedded. */
export function arrange(panels: readonly Panel[], { width, height }: Size): Arrangement {
  const { cards, pictures, details } = sortOut(panels);
  // A phone on its side is better used in two columns.
  const narrow = width < (height < 480 ? 560 : WIDE_PX);
  const room = height - chromePx(panels, narrow);
  const oneRow = (stage: Cell[]): Arrangement => ({ narrow, stage, details: [] });

  if (narrow) {
    if (pictures.length > 0 && details.length > 0 && room >= 90 * pictures.length + 400) {
      return { narrow, stage: apart(pictures), details: [details] };
    }
    if (pictures.length === 0 && room >= 220 * details.length) return oneRow(apart(details));
    return oneRow(
      room >= (cards.length > 2 ? 410 : 340) && pictures.length > 0
        ? firstAndRest(cards)
        : together(cards),
    );
  }

  const detailCells = width >= THREE_DETAILS_PX ? apart(details) : firstAndRest(details);
  if (pictures.length === 0) return oneRow(width < WIDE_PX ? together(details) : detailCells);
  if (cards.length <= 2 || room < 430) return oneRow(firstAndRest(cards));
  return { narrow, stage: apart(pictures), details: detailCells };
}

/** Where an editor shows the code: the stack has the whole width, so that a frame is one line. */
export function arrangeWithEditor(panels: readonly Panel[], { width, height }: Size): Arrangement {
  const { cards, pictures, details } = sortOut(panels);
  const narrow = width < (height < 480 ? 560 : 680);
  if (narrow) {
    const fitsTwo = height - chromePx(panels, narrow) >= 410;
    return { narrow, stage: fitsTwo ? firstAndRest(cards) : together(cards), details: [] };
  }
  return height < 520
    ? { narrow, stage: firstAndRest(cards), details: [] }
    : { narrow, stage: apart(pictures), details: together(details) };
}

/** For a projector: no tabs, and the tree has a column to itself. */
export function arrangeToPresent(panels: readonly Panel[], { width, height }: Size): Arrangement {
  const { cards } = sortOut(panels);
  if (width < WIDE_PX && width < height) return { narrow: true, stage: apart(cards), details: [] };
  const others = cards.filter((card) => card !== 'tree');
  const stage: Cell[] =
    cards.length === 3 && others.length === 2 ? [others, ['tree']] : firstAndRest(cards);
  return { narrow: false, stage, details: [] };
}

/** The height to take where the page sets none. */
export function naturalHeight(
  { panels, caption }: Pick<Settings, 'panels'> & { readonly caption?: string },
  width: number,
): number {
  const { cards, pictures, details } = sortOut(panels);
  const narrow = width < WIDE_PX;
  const detailsPx = details.length > 0 ? 270 : 0;
  const onlyDetailsPx = narrow ? details.length * 240 : detailsPx;
  const withPicturesPx = narrow
    ? pictures.length * 230 + detailsPx
    : 330 + (cards.length > 2 ? 220 : 0);
  const cardsPx = pictures.length > 0 ? withPicturesPx : onlyDetailsPx;
  return (
    cardsPx +
    chromePx(panels, narrow) +
    (caption ? 36 : 0) +
    (panels.includes('controls') && !panels.includes('tree') ? 30 : 0) +
    24
  );
}

const BASE_SIZES = {
  alone: { width: 1400, height: 740 },
  withEditor: { width: 900, height: 720 },
  presenting: { width: 950, height: 530 },
  withoutSentence: { width: 950, height: 430 },
};

/**
 * How much to enlarge everything. A large screen gets the laptop's layout, larger. Presenting
 * lays out for just under half of 1080p, which makes the smallest text there over 28 px.
 */
export function scaleOf({ width, height }: Size, use: keyof typeof BASE_SIZES): number {
  const base = BASE_SIZES[use];
  return Math.max(1, Math.min(width / base.width, height / base.height));
}
