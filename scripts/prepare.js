import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// A global install from git runs this without the development dependencies that the build needs.
if (!existsSync('node_modules/vite')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}
// On standard error, so that `npm pack` prints nothing but the tarball's name.
execSync('npm run build', { stdio: ['ignore', 2, 2] });
