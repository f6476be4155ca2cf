import { once } from 'node:events';
import { createServer } from 'node:http';

/** A plain static host on a loopback port of its own. It sends no CORS headers. */
export async function staticHost(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}
