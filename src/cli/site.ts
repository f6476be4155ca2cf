import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from './usage';

/** The built command is in dist/, beside the built site. */
export function siteFolder(): string {
  const folder = join(fileURLToPath(import.meta.url), '..', '..', 'build');
  if (!existsSync(folder)) throw new UsageError('The site is not built. Run “npm run build”.');
  return folder;
}
