import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { workerData } from 'node:worker_threads';
import type { ThreadData } from './host';

// Makes this thread look like the sandbox's worker, and runs the very script that the site serves.

const { folder, engine, port } = workerData as ThreadData;
const read = (name: string): Buffer => readFileSync(join(folder, name));
const files = engine.others.map((name) => [name, new Uint8Array(read(name)).buffer]);

// Node loads its `Response` at first use, and needs `process` to do so.
new Response();
// The engines' libraries would take `process` as a reason to look for Node's modules.
for (const name of ['process', 'fetch', 'WebSocket']) Reflect.deleteProperty(globalThis, name);

class WorkerGlobalScope {
  readonly location = new URL('about:blank');
  static [Symbol.hasInstance] = (value: unknown): boolean => value === globalThis;
}
Object.assign(globalThis, new WorkerGlobalScope(), { self: globalThis, WorkerGlobalScope });

runInThisContext(read(engine.script).toString(), engine.script);
self.onmessage?.({ data: Object.fromEntries(files), ports: [port] } as unknown as MessageEvent);
