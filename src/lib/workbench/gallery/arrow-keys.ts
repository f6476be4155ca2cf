import { least } from 'd3';

const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

function neighbourOf(from: Element, buttons: HTMLElement[], key: string): HTMLElement | undefined {
  if (key === 'Home' || key === 'End') return buttons.at(key === 'Home' ? 0 : -1);
  const [across, down] = DIRECTIONS[key] ?? [];
  if (across) return buttons[buttons.findIndex((button) => button === from) + across];
  if (!down) return undefined;
  const { x, y } = from.getBoundingClientRect();
  const distanceTo = (button: HTMLElement): number | undefined => {
    const place = button.getBoundingClientRect();
    const ahead = (place.y - y) * down;
    // The next row comes first, and then the nearest column in it.
    return ahead > 1 ? 1000 * ahead + Math.abs(place.x - x) : undefined;
  };
  const ahead = buttons.filter((button) => distanceTo(button) !== undefined);
  return least(ahead, distanceTo);
}

/** Lets the arrow keys, Home and End move among an element's buttons, and starts at the first. */
export function arrowKeys(element: HTMLElement): () => void {
  const buttons = (): HTMLElement[] => [...element.querySelectorAll('button')];
  const move = (event: KeyboardEvent): void => {
    if (!(event.target instanceof Element) || event.altKey || event.metaKey) return;
    const next = neighbourOf(event.target, buttons(), event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
  };
  buttons()[0]?.setAttribute('autofocus', '');
  element.addEventListener('keydown', move);
  return () => element.removeEventListener('keydown', move);
}
