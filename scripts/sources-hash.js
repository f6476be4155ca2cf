import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['src', 'lessons', 'scripts', 'static', 'types'];
const SETTINGS = /^(package.*\.json|tsconfig\.json|(svelte|vite).*\.config\.\w+)$/;

/** Where a finished build notes the hash of what it was made from. */
export const BUILT_FROM = '.svelte-kit/built-from';

/** Changes whenever anything that the build reads does. */
export function sourcesHash() {
  const files = [
    ...readdirSync('.').filter((name) => SETTINGS.test(name)),
    ...FOLDERS.flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
    ),
  ].filter((path) => statSync(path).isFile());
  const hash = createHash('sha256');
  for (const path of files.sort()) hash.update(`${path}\0`).update(readFileSync(path));
  return hash.digest('hex');
}
