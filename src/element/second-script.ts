const HANDOVER = 'towerstep-exercises';

/** In the second script: gives what it holds to the first, if that is who asked for it. */
export function handOver(contents: unknown): void {
  document.currentScript?.dispatchEvent(new CustomEvent(HANDOVER, { detail: contents }));
}

/**
 * In the first script: fetches the second from beside it, when it is first needed. A failure has
 * the script's address as its message, and the next call tries again.
 */
export function scriptBeside<Contents>(name: string): () => Promise<Contents> {
  const first = document.currentScript;
  let loading: Promise<Contents> | undefined;
  return () =>
    (loading ??= new Promise((resolve, reject) => {
      const script = document.createElement('script');
      const base = (first instanceof HTMLScriptElement && first.src) || location.href;
      script.src = new URL(name, base).href;
      script.nonce = first?.nonce ?? '';
      // A page that a host sends in the script's place loads too, but hands nothing over.
      script.onerror = script.onload = () => {
        loading = undefined;
        reject(new Error(script.src));
      };
      script.addEventListener(HANDOVER, (event) => {
        script.onload = null;
        resolve((event as CustomEvent).detail);
      });
      document.head.append(script);
    }));
}
