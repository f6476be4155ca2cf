/** Whether the page is ours to scroll: the site, a lesson, or one that shows nothing but our element. */
function ownsPage(element: Element): boolean {
  const root = element.getRootNode();
  if (!(root instanceof ShadowRoot)) return true;
  const { host } = root;
  const fillsPage = document.documentElement.scrollHeight <= host.scrollHeight + 1;
  return fillsPage || host.closest('towerstep-lesson') !== null;
}

/**
 * Scrolls our own page just far enough to show an element, or its top if it is taller than the
 * screen. `scrollIntoView` would also move an author's page around our frame or element.
 */
export function scrollOwnPageTo(element: Element): void {
  if (!ownsPage(element)) return;
  const { top, bottom } = element.getBoundingClientRect();
  const margin = parseFloat(getComputedStyle(element).scrollMarginBottom);
  scrollBy(0, Math.min(top, Math.max(0, bottom + margin - innerHeight)));
}
