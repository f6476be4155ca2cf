import { TAG_HEIGHT, type Tag } from '$lib/player/board/shapes';
import { textWidth } from '$lib/player/layout/text';

const GAP = 3;

/** Tags as near to their points as they can be. One that would cover another goes a row further, by `rise`. */
export function placeTags(
  wanted: readonly { text: string; x: number; y: number }[],
  width: number,
  rise: 1 | -1 = 1,
): Tag[] {
  const halfOf = (text: string): number => textWidth(text) / 2 + 8;
  const placed: Tag[] = [];
  for (const { text, x: point, y: start } of wanted) {
    const x = Math.max(halfOf(text), Math.min(point, width - halfOf(text)));
    const covers = (y: number): boolean =>
      placed.some(
        (other) =>
          Math.abs(other.y - y) < TAG_HEIGHT &&
          Math.abs(other.x - x) < halfOf(text) + halfOf(other.text) + GAP,
      );
    let y = start;
    while (covers(y)) y += rise * (TAG_HEIGHT + GAP);
    placed.push({ kind: 'tag', key: `tag ${text}`, text, x, y });
  }
  return placed;
}
