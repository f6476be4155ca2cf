import type { Line, Stretch } from './unfolding';

const WIDE = /[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uff60]/g;

/** In characters of the code font, in which a Chinese one is wider. */
export const columnsOf = (text: string): number =>
  text.length + (text.match(WIDE)?.length ?? 0) * (2 / 3);

/** As wide as the text, and empty. */
export const blanked = (text: string): string =>
  text.replace(/[^]/g, (sign) => (sign.match(WIDE) ? '\u3000' : ' '));

/** The stretch of a line round its focus that fits. It is cut between words, so that no number loses digits. */
export function windowed(line: Line, columns: number): Line {
  const { text, focus, part } = line;
  if (text.length <= columns && columnsOf(text) <= columns) return line;
  const near = text.slice(Math.max(focus[0] - columns, 0), focus[1] + columns);
  const room = Math.floor((columns * near.length) / columnsOf(near)) - 4;
  const spare = Math.max(room - (focus[1] - focus[0]), 0);
  // Closing brackets say little, so what follows gets the smaller share.
  const share = /^\)*$/.test(text.slice(focus[1], focus[1] + spare))
    ? Math.min(spare, 3)
    : spare >> 1;
  const right = Math.min(text.length - focus[1], Math.max(share, spare - focus[0]));
  let [start, end] = [
    Math.max(focus[0] - (spare - right), 0),
    Math.min(focus[1] + right, focus[0] + room),
  ];
  while (start > 0 && start < focus[0] && !/[ (]/.test(text.charAt(start - 1))) start++;
  while (end > focus[1] && end < text.length && !/[ )]/.test(text.charAt(end))) end--;
  const lead = start > 0 ? '… ' : '';
  const kept = text.slice(start, end);
  const moved = (stretch: Stretch): Stretch => {
    const [from = 0, to = 0] = stretch.map(
      (at) => Math.min(Math.max(at, start), end) - start + lead.length,
    );
    return [from, to];
  };
  const tail = end < focus[1] ? '…' : end < text.length ? ' …' : '';
  return { text: lead + kept + tail, focus: moved(focus), part: part && moved(part) };
}
