import type { Shape } from '$lib/player/board/shapes';
import { textWidth, truncate } from '$lib/player/layout/text';
import type { Size } from '$lib/ui/size';
import type { Line } from './unfolding';
import { blanked, columnsOf, windowed } from './window';

export interface Row {
  readonly key: string;
  readonly line: Line;
}

export interface Metrics {
  readonly fontSize: number;
  readonly rowHeight: number;
  readonly rows: number;
  readonly columns: number;
  readonly left: number;
  /** A row at the foot is kept for a note that does not fit beside its line. */
  readonly hasFooter: boolean;
}

/** What is said beside the current line. */
export interface Note {
  /** Longest first. */
  readonly wordings: readonly string[];
  readonly isBundle: boolean;
}

const MARGIN = 8;
const PADDING = 12;
const FOOTER = 26;
const NOTE_PX = 170;
const TRIANGLE_PX = 20;
const MAX_ROWS = 24;
const CHARACTER_EM = 0.6;
const ROW_EM = 1.6;

/** The same for all of one unfolding, so that nothing moves from step to step. */
export function metricsFor({ width, height }: Size, longest: number, lines: number): Metrics {
  const room = width - 2 * (MARGIN + PADDING);
  const usual = height < 220 ? 16 : height < 400 ? 20 : 24;
  // A little smaller is better than scrolling.
  const showingAll = Math.floor((height - MARGIN) / lines / ROW_EM);
  const largest = showingAll >= 16 ? Math.min(usual, showingAll) : usual;
  const fontSize = Math.max(14, Math.min(Math.floor(room / (longest * CHARACTER_EM)), largest));
  const spare = room - longest * CHARACTER_EM * fontSize;
  const hasFooter = spare < NOTE_PX;
  const rowHeight = Math.floor(fontSize * ROW_EM);
  const rows = Math.floor((height - MARGIN - (hasFooter ? FOOTER : 0)) / rowHeight);
  return {
    fontSize,
    rowHeight,
    rows: Math.max(1, Math.min(rows, MAX_ROWS)),
    columns: Math.max(8, Math.floor(room / (CHARACTER_EM * fontSize))),
    left: MARGIN + PADDING + Math.max(0, (spare - 1.4 * NOTE_PX) / 2),
    hasFooter,
  };
}

function noteShapes({ wordings, isBundle }: Note, right: number, y: number, room: number): Shape[] {
  const width = room - (isBundle ? TRIANGLE_PX : 0);
  const text =
    wordings.find((one) => textWidth(one) <= width) ?? truncate(wordings.at(-1) ?? '', width);
  if (!text || width < 30) return [];
  const x = right - textWidth(text);
  const label: Shape = { kind: 'text', key: 'note', tone: 'accent', x, y, text, anchor: 'start' };
  const d = `M${x - 19} ${y + 5}h13l-6.5-11Z`;
  return isBundle
    ? [label, { kind: 'path', key: 'triangle', tone: 'accent', d, width: 1.5 }]
    : [label];
}

/** The lines so far, the current one on a band, and those to come. */
export function pictureOf(
  rows: readonly Row[],
  current: number,
  note: Note,
  metrics: Metrics,
  size: Size,
): Shape[] {
  const { fontSize, rowHeight, columns, left, hasFooter } = metrics;
  const top = Math.max(0, (size.height - (hasFooter ? FOOTER : 0) - metrics.rows * rowHeight) / 2);
  const right = size.width - left;
  const code = { kind: 'text', x: left, anchor: 'start', isCode: true, fontSize } as const;

  return rows
    .flatMap(({ key, line: whole }, index): Shape[] => {
      const { text, focus, part } = windowed(whole, columns);
      const y = top + (index + 0.5) * rowHeight;
      if (index !== current)
        return [{ ...code, key, y, text, tone: index < current ? 'floor' : 'faint' }];

      const xOf = (at: number): number =>
        left + columnsOf(text.slice(0, at)) * CHARACTER_EM * fontSize;
      const [start, end] = part ?? focus;
      const own = text.slice(start, end);
      const band = {
        x: left - PADDING,
        y: y - rowHeight / 2,
        width: right - left + 2 * PADDING,
        height: rowHeight,
      };
      const outline = {
        x: xOf(focus[0]) - 2,
        y: band.y + 2,
        width: xOf(focus[1]) - xOf(focus[0]) + 4,
        height: rowHeight - 4,
      };
      const beside = right - xOf(text.length) - PADDING;
      const said =
        hasFooter && beside < textWidth(note.wordings[0] ?? '') + TRIANGLE_PX
          ? noteShapes(note, right, size.height - FOOTER / 2 - 2, right - left)
          : noteShapes(note, right, y, beside);
      return [
        { kind: 'box', key: 'band', tone: 'plain', ...band },
        note.isBundle
          ? { kind: 'bundle', key: 'bundle', text: '', ...outline }
          : {
              kind: 'path',
              key: 'focus',
              tone: 'accent',
              d: `M${outline.x + 2} ${band.y + rowHeight - 3}h${outline.width - 4}`,
            },
        {
          ...code,
          key,
          y,
          text: text.slice(0, start) + blanked(own) + text.slice(end),
          tone: 'floor',
        },
        { ...code, key: `${key} part ${start}`, x: xOf(start), y, text: own, tone: 'accent' },
        ...said,
      ];
    })
    .sort((a, b) => Number(b.key === 'band') - Number(a.key === 'band'));
}
