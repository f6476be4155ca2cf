import { closeSync, openSync, readSync } from 'node:fs';

export interface LocalImage {
  readonly path: string;
  readonly type: string;
}

/** Stands in a lesson's HTML for an image's data, which may be far larger than all the rest. */
export const placeholderOf = (index: number): string => `towerstep-image:${index}`;

/** A lesson's own text cannot match this, since `<` is escaped in text and `"` in attributes. */
const PLACEHOLDER = /(?<=<(?:img src|a href)=")towerstep-image:(\d+)(?=")/;

/** A multiple of three, so that the chunks' base64 can be joined. */
const CHUNK_BYTES = 3 * 16_384;

function* dataUrlOf({ path, type }: LocalImage): Generator<string> {
  yield `data:${type};base64,`;
  const descriptor = openSync(path, 'r');
  try {
    const chunk = Buffer.alloc(CHUNK_BYTES);
    for (let count; (count = readSync(descriptor, chunk)) > 0;) {
      yield chunk.toString('base64', 0, count);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** The HTML with its images' data in place, a chunk at a time. */
export function* withImages(html: string, images: readonly LocalImage[]): Generator<string> {
  for (const [place, piece] of html.split(PLACEHOLDER).entries()) {
    const image = place % 2 === 1 ? images[Number(piece)] : undefined;
    yield* image ? dataUrlOf(image) : [piece];
  }
}
