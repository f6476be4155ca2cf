import { zip } from 'd3';

const LIVE = 'towerstep-player, towerstep-exercise';

function withoutLanguage(element: Element): Element {
  const copy = element.cloneNode() as Element;
  copy.removeAttribute('lang');
  return copy;
}

/** Moves players and exercises, as the reader left them, into a translation that has the same ones. */
export function carryOver(article: Element, translation: Element, lang: string): void {
  const pairs = zip([...article.querySelectorAll(LIVE)], [...translation.querySelectorAll(LIVE)]);
  for (const [used, fresh] of pairs) {
    if (!used || !fresh?.isEqualNode(withoutLanguage(used))) continue;
    fresh.replaceWith(used);
    used.setAttribute('lang', lang);
  }
}
