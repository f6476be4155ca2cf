type Area = 'localStorage' | 'sessionStorage';

// Where storage is denied, even looking at it throws. Everything works without it.

export function recall(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, key: string, value: string): void {
  try {
    window[area].setItem(key, value);
  } catch {
    // It is forgotten, no more.
  }
}

export function forget(area: Area, key: string): void {
  try {
    window[area].removeItem(key);
  } catch {
    // Nothing can have been kept there.
  }
}
