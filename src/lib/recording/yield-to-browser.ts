/** Well under what a person notices. */
const SLICE_MS = 20;
/** Looking at the clock costs more than most items do. */
const ITEMS_A_LOOK = 128;

let sliceStart = 0;

/** Lets the page answer clicks and draw, if it has not had the chance for a while. */
export async function yieldToBrowser(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceStart = performance.now();
}

/** `forEach`, for a list that may be long enough to freeze the page. */
export async function forEachInSlices<T>(
  items: ArrayLike<T>,
  action: (item: T, index: number) => void,
): Promise<void> {
  for (let index = 0; index < items.length; index++) {
    action(items[index] as T, index);
    if (index % ITEMS_A_LOOK === ITEMS_A_LOOK - 1) await yieldToBrowser();
  }
}

export async function mapInSlices<T, U>(
  items: ArrayLike<T>,
  map: (item: T, index: number) => U,
): Promise<U[]> {
  const mapped: U[] = [];
  await forEachInSlices(items, (item, index) => mapped.push(map(item, index)));
  return mapped;
}

/** Groups items by a key, and keeps no more than the first `most` of each group. */
export async function groupInSlices<T, Key>(
  items: ArrayLike<T>,
  keyOf: (item: T) => Key,
  most = Infinity,
): Promise<Map<Key, T[]>> {
  const groups = new Map<Key, T[]>();
  await forEachInSlices(items, (item) => {
    const key = keyOf(item);
    const group = groups.get(key);
    if (!group) groups.set(key, [item]);
    else if (group.length < most) group.push(item);
  });
  return groups;
}
