import { vi } from 'vitest';

/** Stands in for `localStorage`, whose items are its own properties. */
export function useStorage(items = {}, isFull = () => false) {
  const methods = {
    getItem: (key) => localStorage[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(localStorage, key),
    setItem(key, value) {
      if (isFull()) throw new DOMException('Full', 'QuotaExceededError');
      localStorage[key] = value;
    },
  };
  const localStorage = Object.assign(Object.create(methods), items);
  vi.stubGlobal('window', { localStorage });
  return localStorage;
}
