import { zip } from 'd3';

const LIVE = 'towerstep-player, towerstep-exercise';

/** The address for editing names the language too. */
function withoutLanguage(element: Element): Element {
  const copy = element.cloneNode(true) as Element;
  for (const name of ['lang', 'edit']) copy.removeAttribute(name);
  return copy;
}

/** Moves players and exercises, as the reader left them, into a translation that has the same ones. */
export function carryOver(article: Element, translation: Element, lang: string): void {
  const pairs = zip([...article.querySelectorAll(LIVE)], [...translation.querySelectorAll(LIVE)]);
  for (const [used, fresh] of pairs) {
    if (!used || !fresh || !withoutLanguage(fresh).isEqualNode(withoutLanguage(used))) continue;
    fresh.replaceWith(used);
    used.setAttribute('lang', fresh.getAttribute('lang') ?? lang);
    const edit = fresh.getAttribute('edit');
    if (edit) used.setAttribute('edit', edit);
  }
}
