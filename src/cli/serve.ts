import { whole } from '$lib/settings/parsers';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { readFlags } from './flags';
import { DEFAULT_PORT, readFlag, UsageError } from './usage';

/** The built command is in dist/, beside the built site. */
const SITE = join(fileURLToPath(import.meta.url), '..', '..', 'build');

function site(): RequestListener {
  // `dev` looks files up on each request, so that a rebuild needs no restart.
  const files = sirv(SITE, { dev: true, etag: true });
  return (request, response) => {
    const [, folder, query = ''] = /^\/([\w-]+)(\?.*)?$/.exec(request.url ?? '') ?? [];
    // A page's links are relative, and break if its URL lacks the closing slash.
    if (folder && existsSync(join(SITE, folder, 'index.html'))) {
      response.writeHead(308, { location: `/${folder}/${query}` }).end();
    } else {
      files(request, response, () => void response.writeHead(404).end('Not found'));
    }
  };
}

/** Resolves to the reason if it cannot. */
async function listen(
  server: Server,
  port: number,
  host: string,
): Promise<NodeJS.ErrnoException | undefined> {
  return once(server.listen(port, host), 'listening').then(
    () => undefined,
    (error: NodeJS.ErrnoException) => error,
  );
}

export async function serve(args: string[]): Promise<void> {
  const { values, positionals } = readFlags(args, ['port', 'host']);
  if (positionals.length > 0) throw new UsageError(`serve does not take “${positionals[0]}”.`);
  const asked = readFlag('--port', values.port, whole(65_535n));
  const port = Number(asked ?? DEFAULT_PORT);
  const host = values.host?.trim() || '127.0.0.1';
  if (!existsSync(SITE)) throw new UsageError('The site is not built. Run “npm run build”.');

  const server = createServer(site());
  let failure = await listen(server, port, host);
  if (failure?.code === 'EADDRINUSE' && asked === undefined)
    failure = await listen(server, 0, host);
  if (failure?.code === 'EADDRINUSE')
    throw new UsageError(`Port ${port} is in use. Choose another with --port.`);
  if (failure) throw new UsageError(`Cannot serve on ${host}, port ${port}: ${failure.message}`);

  const { port: bound } = server.address() as AddressInfo;
  const name = host === '0.0.0.0' ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  console.log(`Towerstep is at http://${name}:${bound}/ (Ctrl+C stops it)`);
}
