import type { Files } from '../protocol';

/** No network at all. The worker inherits this. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** The frame does nothing but start the worker, which has no page to navigate or draw on. */
const PAGE = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data: { script, files }, ports }) => {
  if (source !== parent) return;
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.onerror = ({ message }) => parent.postMessage({ failure: String(message) }, '*');
  worker.postMessage(files, [...ports]);
};
</script>`;

export interface SandboxConnection {
  readonly port: MessagePort;
  /** Ends whatever is running in it. */
  remove(): void;
}

/**
 * A worker inside a frame that has an origin of its own, so that nothing in it can reach our page or
 * storage. An engine cannot be trusted to contain its program, so this is the only wall.
 */
export function openConnection(
  script: ArrayBuffer,
  files: Files,
  onfailure: (why: string) => void,
): SandboxConnection {
  const frame = document.createElement('iframe');
  const { port1, port2 } = new MessageChannel();
  const listening = new AbortController();
  frame.hidden = true;
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.srcdoc = PAGE;
  frame.onload = () => frame.contentWindow?.postMessage({ script, files }, '*', [port2]);
  addEventListener(
    'message',
    ({ source, data }) => source === frame.contentWindow && onfailure(String(data.failure)),
    { signal: listening.signal },
  );
  document.body.append(frame);
  return {
    port: port1,
    remove() {
      listening.abort();
      port1.close();
      frame.remove();
    },
  };
}
