import { languageTag, whole } from '$lib/settings/parsers';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { readFlags } from './flags';
import { printLine } from './output';
import { siteFolder } from './built';
import { DEFAULT_PORT, readFlag, UsageError } from './usage';

function site(): RequestListener {
  const root = siteFolder();
  // `dev` looks files up on each request, so that a rebuild needs no restart.
  const files = sirv(root, { dev: true, etag: true });
  return (request, response) => {
    const [, folder, query = ''] = /^\/([\w-]+(?:\/[\w-]+)?)(\?.*)?$/.exec(request.url ?? '') ?? [];
    // A page's links are relative, and break if its URL lacks the closing slash.
    if (folder && existsSync(join(root, folder, 'index.html'))) {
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
  const { values, positionals } = readFlags(args, ['port', 'host', 'lang', 'site']);
  const [lesson, extra] = positionals;
  if (extra !== undefined) throw new UsageError(`serve takes one lesson, and not also “${extra}”.`);
  if (lesson !== undefined && !statSync(lesson, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`There is no lesson file “${lesson}”.`);
  }
  const lang = readFlag('--lang', values.lang, languageTag);
  if (lang && lesson === undefined)
    throw new UsageError('--lang is for a lesson. For the site, add ?lang= to its address.');
  if (values.site !== undefined && lesson === undefined)
    throw new UsageError('--site is for a lesson.');
  const asked = readFlag('--port', values.port, whole(65_535n));
  const port = Number(asked ?? DEFAULT_PORT);
  const host = values.host?.trim() || '127.0.0.1';

  const server = createServer(
    lesson === undefined
      ? site()
      : (await import('./preview')).preview(
          lesson,
          (await import('./lesson')).lessonOptions(values),
        ),
  );
  let failure = await listen(server, port, host);
  if (failure?.code === 'EADDRINUSE' && asked === undefined)
    failure = await listen(server, 0, host);
  if (failure?.code === 'EADDRINUSE')
    throw new UsageError(`Port ${port} is in use. Choose another with --port.`);
  if (failure) throw new UsageError(`Cannot serve on ${host}, port ${port}: ${failure.message}`);

  const { port: bound } = server.address() as AddressInfo;
  const name = host === '0.0.0.0' ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  try {
    await printLine(`${lesson ?? 'Towerstep'} is at http://${name}:${bound}/ (Ctrl+C stops it)`);
  } catch (error) {
    server.close();
    throw error;
  }
}
