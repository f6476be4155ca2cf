import type { DateFormat } from '$lib/engines/javascript/host-library';
import type { Bridge } from '../bridge';
import { askHost, define, type Refuse } from './library';

const DATE_FORMATS: DateFormat[] = ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'];

/** QuickJS has no locales, and would compare and format without them. */
export function addLocales(bridge: Bridge): void {
  type Format = [locale?: string, options?: object];
  const given = ([locale, options]: Format) => [locale ?? null, options ?? null] as const;
  define(
    String.prototype,
    'localeCompare',
    function (this: string, other: unknown, ...format: Format) {
      return askHost(bridge, 'compare', String(this), String(other), ...given(format));
    },
  );
  for (const type of [Number, BigInt]) {
    define(type.prototype, 'toLocaleString', function (this: number, ...format: Format) {
      return askHost(bridge, 'formatNumber', String(this), type === BigInt, ...given(format));
    });
  }
  for (const method of DATE_FORMATS) {
    define(Date.prototype, method, function (this: Date, ...format: Format) {
      return askHost(bridge, 'formatDate', String(this.getTime()), method, ...given(format));
    });
  }
}

export function textCoders(bridge: Bridge, refuse: Refuse): object {
  return {
    atob: (text: unknown) => askHost(bridge, 'atob', String(text)),
    btoa: (text: unknown) => askHost(bridge, 'btoa', String(text)),
    TextEncoder: class TextEncoder {
      encode(text = ''): Uint8Array {
        return Uint8Array.from(askHost(bridge, 'encode', String(text)));
      }
    },
    TextDecoder: class TextDecoder {
      constructor(encoding = 'utf-8') {
        if (!/^utf-?8$/i.test(encoding)) refuse(`TextDecoder('${encoding}')`);
      }

      decode(bytes: Uint8Array | ArrayBuffer = new ArrayBuffer(0)): string {
        return askHost(bridge, 'decode', [...new Uint8Array(bytes)]);
      }
    },
  };
}
