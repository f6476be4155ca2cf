import { define } from './library';

type Method = (...values: unknown[]) => Promise<unknown>;

export interface Rejection {
  readonly reason: unknown;
  /** Where the promise was made, if that is known. */
  readonly line: number | undefined;
}

/**
 * Finds promises that are rejected with nobody waiting, which QuickJS does not report. An async
 * function cannot get at its own promise, so reasons are counted: one for each promise that is
 * rejected, less one for each such promise that has a handler.
 */
export class Rejections {
  private rejected: Rejection[] = [];
  private handled: unknown[] = [];
  private readonly native = { Promise, then: Promise.prototype.then };
  private readonly waitedFor = new WeakSet<object>();
  /** While we use a promise ourselves, which is no sign that the program waits for it. */
  private isLooking = false;

  constructor(private readonly currentLine: () => number) {
    const { Promise: Native, then } = this.native;
    const made = <T>(promise: T): T => this.made(promise);
    const awaited = (promise: object): void => this.awaited(promise);
    const Watched = new Proxy(Native, {
      construct: (_, values, target): object =>
        made(Reflect.construct(Native, values, target === Watched ? Native : target)),
    });
    for (const name of [
      'reject',
      'all',
      'allSettled',
      'any',
      'race',
      'try',
      'withResolvers',
      'resolve',
    ]) {
      const method = Reflect.get(Native, name) as Method;
      const isPassedOn = (value: unknown): boolean => name === 'resolve' && this.isPromise(value);
      define(Native, name, function (this: unknown, ...values: unknown[]) {
        if (this !== Watched && this !== Native) return method.apply(this, values);
        if (isPassedOn(values[0])) return values[0];
        const result = method.apply(Native, values);
        made(name === 'withResolvers' ? Reflect.get(result, 'promise') : result);
        return result;
      });
    }
    define(Native.prototype, 'then', function (this: Promise<unknown>, ...handlers: []) {
      return made(then.apply(this, handlers));
    });
    // Both `await` and `then` ask a promise for its constructor.
    Object.defineProperty(Native.prototype, 'constructor', {
      get() {
        awaited(this);
        return Native;
      },
    });
    globalThis.Promise = Watched;
  }

  /** An async function has ended. */
  readonly settled = (threw: boolean | undefined, result: unknown): void => {
    const reject = (reason: unknown): unknown => this.rejected.push({ reason, line: undefined });
    if (threw) reject(result);
    else if (this.isPromise(result)) this.whenRejected(result, reject);
  };

  /** To be asked once all promises' jobs have run. */
  takeUnhandled(): Rejection[] {
    const { rejected, handled } = this;
    [this.rejected, this.handled] = [[], []];
    for (const reason of handled) {
      const index = rejected.findIndex((known) => Object.is(known.reason, reason));
      if (index >= 0) rejected.splice(index, 1);
    }
    return rejected;
  }

  private isPromise(value: unknown): value is Promise<unknown> {
    return (
      typeof value === 'object' &&
      value !== null &&
      Object.getPrototypeOf(value) === this.native.Promise.prototype
    );
  }

  private made<T>(promise: T): T {
    if (!this.isPromise(promise)) return promise;
    const line = this.currentLine();
    this.whenRejected(promise, (reason) => this.rejected.push({ reason, line }));
    return promise;
  }

  private awaited(promise: object): void {
    if (this.isLooking || !this.isPromise(promise) || this.waitedFor.has(promise)) return;
    this.waitedFor.add(promise);
    this.whenRejected(promise, (reason) => this.handled.push(reason));
  }

  private whenRejected(promise: Promise<unknown>, listener: (reason: unknown) => unknown): void {
    this.isLooking = true;
    void this.native.then.call(promise, undefined, listener);
    this.isLooking = false;
  }
}
