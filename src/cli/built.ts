import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { EngineSource } from '$lib/engines/node/host';
import { UsageError } from './usage';

const DIST = join(fileURLToPath(import.meta.url), '..');

/** The built command is in dist/, beside the built site. */
export function siteFolder(): string {
  const folder = join(DIST, '..', 'build');
  if (!existsSync(folder)) throw new UsageError('The site is not built. Run “npm run build”.');
  return folder;
}

export const engineSource = (): EngineSource => ({
  folder: join(siteFolder(), 'engines'),
  script: join(DIST, 'engine-thread.js'),
});

export const builtScript = (name: string): string => readFileSync(join(siteFolder(), name), 'utf8');
