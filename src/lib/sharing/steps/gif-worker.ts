import { GIFEncoder, nearestColorIndex } from 'gifenc';

/** Undefined after the last. */
export type GifFrame = { readonly image: ImageData; readonly ms: number } | undefined;

/** A frame is drawn over the one before it, and so holds only the pixels that have changed. */
const KEEP_PREVIOUS = 1;
const COLOURS = 255;
/** Browsers take a shorter delay for a mistake. */
const SHORTEST_MS = 20;

const gif = GIFEncoder();
let previous: Uint32Array | undefined;

const channelsOf = (pixel: number): number[] => [
  ...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3),
];

/** The commonest colours are kept exactly. Otherwise a background that is drawn again would show. */
function paletteFor(counts: Map<number, number>): {
  palette: number[][];
  indexOf: Map<number, number>;
} {
  const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const palette = colours.slice(0, COLOURS).map(channelsOf);
  const indices = colours.map(
    (pixel, index) =>
      [pixel, index < COLOURS ? index : nearestColorIndex(palette, channelsOf(pixel))] as const,
  );
  return { palette, indexOf: new Map(indices) };
}

function add({ data, width, height }: ImageData, ms: number): void {
  const pixels = new Uint32Array(data.buffer);
  const changed: number[] = [];
  const counts = new Map<number, number>();
  for (let place = 0; place < pixels.length; place++) {
    const pixel = pixels[place] ?? 0;
    if (pixel === previous?.[place]) continue;
    changed.push(place);
    counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  const { palette, indexOf } = paletteFor(counts);
  const indices = new Uint8Array(pixels.length).fill(palette.length);
  for (const place of changed) indices[place] = indexOf.get(pixels[place] ?? 0) ?? 0;
  gif.writeFrame(indices, width, height, {
    palette: [...palette, [0, 0, 0]],
    delay: Math.max(ms, SHORTEST_MS),
    dispose: KEEP_PREVIOUS,
    transparent: previous !== undefined,
    transparentIndex: palette.length,
  });
  previous = pixels;
}

self.onmessage = ({ data: frame }: MessageEvent<GifFrame>) => {
  if (frame) return add(frame.image, frame.ms);
  gif.finish();
  self.postMessage(new Blob([gif.bytes()], { type: 'image/gif' }));
};
