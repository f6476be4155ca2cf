import { LABEL_PX } from '$lib/player/layout/text';
import { inlineTextFont } from './fonts';

const COLOURS = ['fill', 'stroke'];
const SHAPE_STYLES = [
  'fill-opacity',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
];
const TEXT_STYLES = ['font-family', 'font-size', 'font-weight', 'text-anchor'];
const PAGE_ONLY = /^(class|id|role|style|tabindex|aria-.*|data-.*)$/;

const MARGIN = 10;
const TRAIL_HEIGHT = 22;
const PNG_SCALE = 3;
/** How far the baseline lies below the middle of a line, in em. */
const BASELINE_DROP = 0.364;

/** Slide programs know neither CSS variables nor the newer colour notations, so let a canvas resolve them. */
function colourResolver(): (colour: string) => { hex: string; alpha: number } {
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('No canvas');
  return (colour) => {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
    return {
      hex: `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`,
      alpha: alpha / 255,
    };
  };
}

/** Writes onto a copy, as plain attributes, what the page's styles give the original. */
function freeze(
  original: Element,
  copy: Element,
  resolve: ReturnType<typeof colourResolver>,
): void {
  // An invitation to click means nothing in a picture, nor does the tree's resting layer.
  if (original.matches('.prompt, .resting')) return copy.remove();
  for (const name of copy.getAttributeNames()) if (PAGE_ONLY.test(name)) copy.removeAttribute(name);
  if (!original.matches('rect, path, text')) return;

  const style = getComputedStyle(original);
  const isText = original.matches('text');
  for (const name of isText ? TEXT_STYLES : SHAPE_STYLES) {
    copy.setAttribute(name, style.getPropertyValue(name).replace(/(?<=\d)px/g, ''));
  }
  for (const name of COLOURS) {
    const colour = style.getPropertyValue(name);
    const { hex, alpha } = colour === 'none' ? { hex: colour, alpha: 1 } : resolve(colour);
    copy.setAttribute(name, hex);
    if (alpha < 1) copy.setAttribute(`${name}-opacity`, alpha.toFixed(2));
  }
  // They ignore dominant-baseline too.
  if (isText)
    copy.setAttribute(
      'y',
      `${Number(copy.getAttribute('y')) + BASELINE_DROP * parseFloat(style.fontSize)}`,
    );
}

/** One of the player's drawings as a file that looks the same anywhere. */
export async function svgOf(drawing: SVGSVGElement): Promise<Blob> {
  const fonts = await inlineTextFont();
  const resolve = colourResolver();
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  [drawing, ...drawing.querySelectorAll('*')].forEach((original, index) =>
    freeze(original, copies[index] ?? copy, resolve),
  );

  const { width, height } = drawing.viewBox.baseVal;
  // Without its callers, a window of a large tree would pass for a whole small one.
  const panel = drawing.closest('[data-panel]') ?? drawing;
  const trail = [...panel.querySelectorAll('[data-trail] li')]
    .map((crumb) => `${crumb.textContent.trim()} ›`)
    .join(' ');
  const above = trail ? TRAIL_HEIGHT : 0;
  const frame = {
    x: -MARGIN,
    y: -MARGIN - above,
    width: Math.round(width) + 2 * MARGIN,
    height: Math.round(height) + 2 * MARGIN + above,
  };
  copy.setAttribute('viewBox', Object.values(frame).join(' '));
  copy.setAttribute('width', `${frame.width}`);
  copy.setAttribute('height', `${frame.height}`);
  copy.setAttribute('style', 'text-rendering: geometricPrecision; font-kerning: none');

  function part(tag: string, text: string, attributes: object = {}): Element {
    const element = document.createElementNS(drawing.namespaceURI, tag);
    element.textContent = text;
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    return element;
  }
  const { backgroundColor, color, fontFamily } = getComputedStyle(panel);
  if (trail)
    copy.append(
      part('text', trail, {
        x: 6,
        y: -12,
        fill: resolve(color).hex,
        'font-family': fontFamily,
        'font-size': LABEL_PX,
      }),
    );
  copy.prepend(
    part('title', drawing.getAttribute('aria-label') ?? ''),
    part('style', fonts),
    part('rect', '', { ...frame, fill: resolve(backgroundColor).hex }),
  );
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

export async function pngOf(drawing: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(await svgOf(drawing));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
