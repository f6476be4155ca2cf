// Inline, so that it is there offline whenever the page is.
import CheckWorker from './check-worker?worker&inline';
import { checkList, type CheckRequest, type CheckResult } from './checking';

/** A text this short is checked within a frame or two, so typing never makes the page flicker. */
const MAX_AT_ONCE = 5000;

export type CheckEnding = CheckResult | { readonly kind: 'failed' };

/** Returns a function that abandons the check, after which `onEnd` is never called. */
export function startCheck(
  request: CheckRequest,
  onEnd: (ending: CheckEnding) => void,
): () => void {
  if (request.text.length <= MAX_AT_ONCE) {
    onEnd(checkList(request));
    return () => {};
  }
  const worker = new CheckWorker();
  function stop(): void {
    worker.onmessage = worker.onerror = worker.onmessageerror = null;
    worker.terminate();
  }
  function end(ending: CheckEnding): void {
    stop();
    onEnd(ending);
  }
  worker.onmessage = ({ data }: MessageEvent<CheckResult>) => end(data);
  worker.onerror = worker.onmessageerror = () => end({ kind: 'failed' });
  worker.postMessage(request);
  return stop;
}
