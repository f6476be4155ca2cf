type Area = 'localStorage' | 'sessionStorage';

/** The home page, the lessons, the challenges and /code/ all keep the reader's choice here. */
export const CODE_LANGUAGE_KEY = 'towerstep:code-language:1';

// Where storage is denied, even looking at it throws. Everything works without it.

export function recall(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False where storage is full or denied. */
export function remember(area: Area, key: string, value: string): boolean {
  try {
    window[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function forget(area: Area, key: string): void {
  try {
    window[area].removeItem(key);
  } catch {
    // Nothing can have been kept there.
  }
}

export function keysIn(area: Area): string[] {
  try {
    return Object.keys(window[area]);
  } catch {
    return [];
  }
}
