/** Node's own default, so that a program prints the same in every browser. */
const LOCALE = 'en-US';

type Locale = string | null;
type Options = object | null;

/** What QuickJS lacks and every host has. Arguments and results go between them as JSON. */
const HOST_LIBRARY = {
  encode: (text: string) => [...new TextEncoder().encode(text)],
  decode: (bytes: number[]) => new TextDecoder().decode(Uint8Array.from(bytes)),
  atob: (text: string) => atob(text),
  btoa: (text: string) => btoa(text),
  compare: (a: string, b: string, locale: Locale, options: Options) =>
    a.localeCompare(b, locale ?? LOCALE, options ?? {}),
  formatNumber: (digits: string, isBig: boolean, locale: Locale, options: Options) =>
    (isBig ? BigInt(digits) : Number(digits)).toLocaleString(locale ?? LOCALE, options ?? {}),
  formatDate: (time: string, method: DateFormat, locale: Locale, options: Options) =>
    new Date(Number(time))[method](locale ?? LOCALE, options ?? {}),
};

export type DateFormat = `toLocale${'' | 'Date' | 'Time'}String`;
export type HostLibrary = typeof HOST_LIBRARY;

/** Takes a function's name and its arguments. */
export function callHost(json: string): string {
  const [name, ...values] = JSON.parse(json) as [keyof HostLibrary, ...unknown[]];
  return JSON.stringify(Reflect.apply(HOST_LIBRARY[name], undefined, values));
}
