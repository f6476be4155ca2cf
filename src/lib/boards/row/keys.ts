/** An item where it is drawn. */
export interface Placed {
  readonly lane: number;
  readonly index: number;
  readonly text: string;
}

const placeOf = ({ lane, index, text }: Placed): string => `${lane} ${index} ${text}`;

/**
 * A recording knows cells and not items. So an item takes the key that an equal one had in the last
 * picture, which makes a swap slide. Nothing but the animation depends on it.
 */
export class ItemKeys {
  private last = new Map<number, Placed>();
  private made = 0;

  /** `isStillThere` tells an item that has only left the view from one that has left its cell. */
  for(items: readonly Placed[], isStillThere: (item: Placed) => boolean): number[] {
    const unmoved = new Map([...this.last].map(([key, item]) => [placeOf(item), key]));
    const moved = [...this.last].filter(([, item]) => !isStillThere(item));
    const keys = items.map((item) => {
      const key = unmoved.get(placeOf(item));
      if (key !== undefined) return key;
      const from = moved.findIndex(([, { text }]) => text === item.text);
      return (from < 0 ? undefined : moved.splice(from, 1)[0]?.[0]) ?? this.made++;
    });
    this.last = new Map(items.map((item, index) => [keys[index] ?? 0, item]));
    return keys;
  }
}
