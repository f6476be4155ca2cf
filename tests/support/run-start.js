import { EventRecorder } from '$lib/engines/recorder';
import { vi } from 'vitest';
import { record } from './engines.js';

const EVENTS = 3000;

/** The recording as a page has it early in a long run. */
export async function recordStart(language, source, input) {
  const { flush } = EventRecorder.prototype;
  const spy = vi.spyOn(EventRecorder.prototype, 'flush').mockImplementation(function () {
    flush.call(this);
    if (this.used.events > EVENTS) this.end({ kind: 'stopped' });
  });
  try {
    return await record(language, source, input);
  } finally {
    spy.mockRestore();
  }
}
