/** Well under what a person notices. */
const SLICE_MS = 20;
/** Looking at the clock costs more than most items do. */
const ITEMS_A_LOOK = 2048;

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
