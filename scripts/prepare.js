// Builds, unless the last build was made from these very sources.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { BUILT_FROM, sourcesHash } from './sources-hash.js';

// A global install from git runs this without the development dependencies that the build needs.
if (!existsSync('node_modules/vite')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}

const isBuilt =
  [BUILT_FROM, 'build', 'dist'].every(existsSync) &&
  readFileSync(BUILT_FROM, 'utf8') === sourcesHash();
// On standard error, so that `npm pack` prints nothing but the tarball's name.
if (!isBuilt) execSync('npm run build', { stdio: ['ignore', 2, 2] });
