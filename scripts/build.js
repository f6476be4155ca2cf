import { execSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { BUILT_FROM, sourcesHash } from './sources-hash.js';

const run = (command) => execSync(command, { stdio: 'inherit' });

rmSync(BUILT_FROM, { force: true });
run('svelte-kit sync');
run('node scripts/bundle.js');
// Not sooner, because the bundles are among the site's sources.
const hash = sourcesHash();
run('vite build -c vite.cli.config.ts');
run('vite build');
writeFileSync(BUILT_FROM, hash);
