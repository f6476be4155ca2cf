// Slide programs know neither CSS nor the newer parts of SVG, so a picture says everything plainly.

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

/** How far the baseline lies below the middle of a line, in em. */
const BASELINE_DROP = 0.364;

const resolved = new Map<string, { hex: string; alpha: number }>();

/** A canvas knows every notation for a colour. */
export function resolveColour(colour: string): { hex: string; alpha: number } {
  const known = resolved.get(colour);
  if (known) return known;
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('No canvas');
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
  const hex = `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
  resolved.set(colour, { hex, alpha: alpha / 255 });
  return { hex, alpha: alpha / 255 };
}

const withoutUnits = (value: string): string => value.replace(/(?<=\d)px/g, '');

/** Writes onto a copy, as plain attributes, what the page's styles give the original. */
function freeze(original: SVGElement, copy: Element): void {
  // An invitation to click means nothing in a picture, nor does the tree's resting layer.
  if (original.matches('.prompt, .resting')) return copy.remove();
  for (const name of copy.getAttributeNames()) if (PAGE_ONLY.test(name)) copy.removeAttribute(name);
  if (original.style.transform)
    copy.setAttribute('transform', withoutUnits(original.style.transform));
  if (original.matches('marker')) return;
  const copies = [...copy.children];
  [...original.children].forEach((child, index) =>
    freeze(child as SVGElement, copies[index] as Element),
  );
  if (!original.matches('rect, circle, path, text')) return;
  const style = getComputedStyle(original);
  const isText = original.matches('text');
  for (const name of isText ? TEXT_STYLES : SHAPE_STYLES) {
    copy.setAttribute(name, withoutUnits(style.getPropertyValue(name)));
  }
  for (const name of COLOURS) {
    const colour = style.getPropertyValue(name);
    const { hex, alpha } = colour === 'none' ? { hex: colour, alpha: 1 } : resolveColour(colour);
    copy.setAttribute(name, hex);
    if (alpha < 1) copy.setAttribute(`${name}-opacity`, alpha.toFixed(2));
  }
  if (!isText) return;
  const y = Number(copy.getAttribute('y')) + BASELINE_DROP * parseFloat(style.fontSize);
  copy.setAttribute('y', `${y}`);
  if (style.whiteSpace === 'pre')
    copy.setAttributeNS('http://www.w3.org/XML/1998/namespace', 'xml:space', 'preserve');
}

/** An arrowhead cannot take its line's colour, so each colour gets one of its own. */
function colourArrows(copy: SVGSVGElement): void {
  const marker = copy.querySelector('marker');
  if (!marker) return;
  for (const line of copy.querySelectorAll('[marker-end]')) {
    const colour = line.getAttribute('stroke') ?? '';
    const id = `arrow-${colour.slice(1)}`;
    line.setAttribute('marker-end', `url(#${id})`);
    if (copy.getElementById(id)) continue;
    const own = Object.assign(marker.cloneNode(true) as Element, { id });
    own.firstElementChild?.setAttribute('fill', colour);
    marker.before(own);
  }
  marker.remove();
}

/** A copy of one of the player's drawings that needs no style sheet. */
export function frozenCopy(drawing: SVGSVGElement): SVGSVGElement {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  freeze(drawing, copy);
  colourArrows(copy);
  return copy;
}
