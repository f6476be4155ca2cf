/** Node has these and we do not, so a program that uses one is refused by name. */
export const LACKING_GLOBALS = `AbortController AbortSignal Blob BroadcastChannel Buffer crypto CustomEvent DOMException
  Event EventTarget fetch FormData Headers Intl MessageChannel PerformanceObserver ReadableStream
  Request Response TransformStream URL URLSearchParams WebAssembly WritableStream`;
