import { imageOf } from '../picture';
import type { GifFrame } from './gif-worker';
import GifWorker from './gif-worker?worker&inline';
import { PICTURE, SLIDE } from './steps';
import type { Still } from './stills';

type Pen = OffscreenCanvasRenderingContext2D;

const FONT_SIZES = [24, 20, 16, 13];
const LINE_HEIGHT = 1.3;
const SIDE_MARGIN = 30;

function linesOf(pen: Pen, text: string): string[] {
  const lines = [''];
  // A line may break at a space, or before a Chinese character.
  for (const word of text.split(/(?<=\s)|(?=\p{sc=Han})/u)) {
    const longer = lines.at(-1) + word;
    if (pen.measureText(longer).width > SLIDE.width - 2 * SIDE_MARGIN) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** Under the picture, as large as it fits. */
function writeSentence(pen: Pen, sentence: string): void {
  const room = SLIDE.height - PICTURE.height;
  let [lines, pitch]: [string[], number] = [[], 0];
  for (const size of FONT_SIZES) {
    pen.font = `${size}px Inter, sans-serif`;
    [lines, pitch] = [linesOf(pen, sentence), size * LINE_HEIGHT];
    if (lines.length * pitch <= room) break;
  }
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  const first = PICTURE.height + (room - (lines.length - 1) * pitch) / 2;
  lines.forEach((line, index) =>
    pen.fillText(line, SLIDE.width / 2, first + index * pitch, SLIDE.width),
  );
}

/** The frames are drawn here, and packed in a worker meanwhile. */
export async function gifOf(stills: AsyncIterable<Still>): Promise<Blob> {
  const pen = new OffscreenCanvas(SLIDE.width, SLIDE.height).getContext('2d', {
    willReadFrequently: true,
    alpha: false,
  });
  if (!pen) throw new Error('No canvas');
  const worker = new GifWorker();
  const packed = new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
  try {
    for await (const { svg, sentence, ms, paper, ink } of stills) {
      pen.fillStyle = paper;
      pen.fillRect(0, 0, SLIDE.width, SLIDE.height);
      pen.drawImage(await imageOf(svg), 0, 0);
      pen.fillStyle = ink;
      writeSentence(pen, sentence);
      const image = pen.getImageData(0, 0, SLIDE.width, SLIDE.height);
      worker.postMessage({ image, ms } satisfies GifFrame, [image.data.buffer]);
    }
    worker.postMessage(undefined);
    return await packed;
  } finally {
    worker.terminate();
  }
}
