import type { LinkedNode } from './node';
import { isStub } from './structure';
import type { View } from './view';
import type { LinksWords } from './words';

const MAX_TOLD = 15;

function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) >= count) break;
  return first;
}

/** The picture in words: the current call's part if there is one, and otherwise its first nodes. */
export function describe(view: View, shown: ReadonlySet<LinkedNode>, words: LinksWords): string {
  const { time, part, names, path, bundle, isVisited } = view;
  const textOf = (node: LinkedNode | null): string =>
    node ? node.textAt(time) || words.unnamed : words.nothing;
  const listOf = (nodes: (LinkedNode | null)[]): string[] => [
    ...nodes.slice(0, MAX_TOLD).map(textOf),
    ...(nodes.length > MAX_TOLD ? ['…'] : []),
  ];
  const visited = isVisited ? [...shown].filter(isVisited) : [];
  const told = firstOf(part ?? shown, MAX_TOLD).flatMap((node) => {
    const links = node.at(time).links.filter(({ to, isListed }) => to || !isListed);
    return links.length > 0 ? [words.leads(textOf(node), listOf(links.map(({ to }) => to)))] : [];
  });
  return [
    words.size(shown.size),
    ...[...names].flatMap(([name, spot]) => {
      const node = isStub(spot) ? null : spot;
      return !node || shown.has(node) ? [words.points(name, textOf(node))] : [];
    }),
    ...(part ? [(view.form === 'graph' ? words.reachesNew : words.reaches)(part.size)] : []),
    ...(path.length > 1 ? [words.path(listOf([...path]))] : []),
    ...(visited.length > 0 ? [words.visited(listOf(visited))] : []),
    ...told,
    ...(bundle ? [words.bundle(bundle.text)] : []),
  ].join(' ');
}
