import type { HostLibrary } from '$lib/engines/javascript/host-library';
import type { Bridge } from '../bridge';

/** Ends the run as `unsupported`. An error would not do, since the program might catch it. */
export type Refuse = (name: string) => never;

/** An object with a tag is only named in a recording, so our own changes to it need not be told. */
export const tagged = <T extends object>(tag: string, object: T): T =>
  Object.defineProperty(object, Symbol.toStringTag, { value: tag });

/** Sets a property as the library's own are: not enumerable. */
export const define = (object: object, key: PropertyKey, value: unknown): unknown =>
  Object.defineProperty(object, key, { value, writable: true, configurable: true });

/** Has the members that Node has, and we lack, refused by name. A program may still set its own. */
export function refusing<T extends object>(
  object: T,
  prefix: string,
  names: string,
  refuse: Refuse,
): T {
  for (const name of names.split(/\s+/)) {
    Object.defineProperty(object, name, {
      configurable: true,
      get: () => refuse(prefix + name),
      set: (value) =>
        Object.defineProperty(object, name, { value, writable: true, enumerable: true }),
    });
  }
  return object;
}

export function askHost<Name extends keyof HostLibrary>(
  bridge: Bridge,
  name: Name,
  ...values: Parameters<HostLibrary[Name]>
): ReturnType<HostLibrary[Name]> {
  return JSON.parse(bridge.callHost(JSON.stringify([name, ...values])));
}
