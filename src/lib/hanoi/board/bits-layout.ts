import type { Size } from '$lib/ui/size';
import { LABEL_PX } from '$lib/player/layout/text';

interface BitCell {
  /** From the right, starting at 1: the disk that it stands for. */
  readonly place: number;
  readonly x: number;
  readonly y: number;
  readonly numbered: boolean;
}

export interface BitGrid extends Size {
  readonly cells: readonly BitCell[];
  readonly fontPx: number;
}

const MARGIN = 14;
const NOTE_PX = 22;
const NARROWEST = 13;

/** One box a bit, in rows that read like a number, with the rows that give the largest boxes. */
export function layOutBits(count: number, room: Size): BitGrid {
  const tryColumns = (columns: number): { columns: number; pitch: number; rowPx: number } => {
    const rowPx = Math.min(room.height / Math.ceil(count / columns), 110);
    const pitch = Math.min(
      (room.width - 2 * MARGIN) / columns,
      76,
      Math.max(rowPx - NOTE_PX, NARROWEST),
    );
    return { columns, pitch, rowPx };
  };
  const { columns, pitch, rowPx } = [count, 32, 24, 16]
    .filter((option) => option <= count)
    .map((option) => tryColumns(Math.max(option, 1)))
    .reduce((best, next) => (next.pitch > best.pitch + 2 || best.pitch < NARROWEST ? next : best));

  const rows = Math.ceil(count / columns);
  const notes = rowPx >= NOTE_PX + 18;
  const height = Math.min(pitch * 1.2, rowPx - (notes ? NOTE_PX : 2));
  const cells = Array.from({ length: count }, (_, index) => ({
    place: index + 1,
    x: room.width / 2 + ((columns - 1) / 2 - (index % columns)) * pitch,
    y:
      room.height / 2 +
      ((rows - 1) / 2 - Math.floor(index / columns)) * rowPx -
      (notes ? NOTE_PX / 2 : 0),
    numbered: notes && (pitch >= 24 || index % 4 === 0),
  }));
  const width = pitch - Math.min(8, pitch / 8);
  return { cells, width, height: Math.max(height, 16), fontPx: Math.max(LABEL_PX, width * 0.6) };
}
