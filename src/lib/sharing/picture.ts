import { LABEL_PX } from '$lib/player/layout/text';
import { inlineFonts, inlineTextFont } from './fonts';
import { frozenCopy, resolveColour } from './freeze';
import { xmlText } from './html';

const MARGIN = 10;
const TRAIL_HEIGHT = 22;
const PNG_SCALE = 3;

function part(tag: string, attributes: object, ...content: (Node | string)[]): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.append(...content);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

const backgroundOf = (element: Element): string =>
  resolveColour(getComputedStyle(element).backgroundColor).hex;

/** Without its callers, a window of a large tree would pass for a whole small one. */
const trailOf = (panel: Element): string =>
  [...panel.querySelectorAll('[data-trail] li')]
    .map((crumb) => `${crumb.textContent.trim()} ›`)
    .join(' ');

function label(panel: Element, text: string, x: number, y: number): Element {
  const { color, fontFamily } = getComputedStyle(panel);
  const font = { 'font-family': fontFamily, 'font-size': LABEL_PX };
  return part('text', { x, y, fill: resolveColour(color).hex, ...font }, text);
}

/** Those that some drawings need, as style rules. */
export const fontsFor = (drawings: Element): Promise<string> =>
  drawings.querySelector('text.code') ? inlineFonts() : inlineTextFont();

interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function fileOf(
  { x, y, width, height }: Frame,
  title: string,
  fonts: string,
  content: Element[],
): Blob {
  const style = 'text-rendering: geometricPrecision; font-kerning: none';
  const attributes = { viewBox: [x, y, width, height].join(' '), width, height, style };
  const svg = part(
    'svg',
    attributes,
    part('title', {}, title),
    part('style', {}, fonts),
    ...content,
  );
  return new Blob([xmlText(new XMLSerializer().serializeToString(svg))], { type: 'image/svg+xml' });
}

/** One of the player's drawings as a file that looks the same anywhere. */
export async function svgOf(drawing: SVGSVGElement): Promise<Blob> {
  const fonts = await fontsFor(drawing);
  const { width, height } = drawing.viewBox.baseVal;
  const panel = drawing.closest('[data-panel]') ?? drawing;
  const trail = trailOf(panel);
  const above = trail ? TRAIL_HEIGHT : 0;
  const frame = {
    x: -MARGIN,
    y: -MARGIN - above,
    width: Math.round(width) + 2 * MARGIN,
    height: Math.round(height) + 2 * MARGIN + above,
  };
  return fileOf(frame, drawing.getAttribute('aria-label') ?? '', fonts, [
    part('rect', { ...frame, fill: backgroundOf(panel) }),
    ...frozenCopy(drawing).children,
    ...(trail ? [label(panel, trail, 6, -12)] : []),
  ]);
}

/** All the drawings of a player that is not enlarged, each on its card. */
export function svgOfPlayer(player: Element, title: string, fonts: string): Blob {
  const origin = player.getBoundingClientRect();
  function frameOf(element: Element): Frame {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x - origin.x), y: Math.round(y - origin.y), width, height };
  }
  const cards = [...player.querySelectorAll('[data-panel]')].flatMap((panel) => {
    const [card, drawing] = [frameOf(panel), panel.querySelector<SVGSVGElement>('[data-picture]')];
    const heading = trailOf(panel) || (panel.querySelector('.heading .title')?.textContent ?? '');
    const { x, y } = frameOf(drawing ?? panel);
    return [
      part('rect', { ...card, rx: 14, fill: backgroundOf(panel) }),
      label(panel, heading, card.x + 15, card.y + 22),
      part(
        'g',
        { transform: `translate(${x} ${y})` },
        ...(drawing ? frozenCopy(drawing).children : []),
      ),
    ];
  });
  const frame = frameOf(player);
  return fileOf(frame, title, fonts, [
    part('rect', { ...frame, fill: backgroundOf(player) }),
    ...cards,
  ]);
}

export async function imageOf(svg: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export async function toPng(svg: Blob, scale: number): Promise<Blob> {
  const image = await imageOf(svg);
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export const pngOf = async (drawing: SVGSVGElement): Promise<Blob> =>
  toPng(await svgOf(drawing), PNG_SCALE);
