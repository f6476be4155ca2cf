import { LIMITS } from '$lib/recording/limits';

// This has to run before Pyodide's own modules do.

/** Pyodide refuses any worker in which `importScripts` works. */
Object.assign(self, { importScripts: undefined });

const PAGE_BYTES = 65_536;
const { grow } = WebAssembly.Memory.prototype;

/** Its memory is declared with no useful maximum. A refusal here becomes a MemoryError. */
WebAssembly.Memory.prototype.grow = function (pages: number): number {
  if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.memory * 2 ** 20) {
    throw new RangeError('Out of memory');
  }
  return grow.call(this, pages);
};
