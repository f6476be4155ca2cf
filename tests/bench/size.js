import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Of a file in a checkout's built site. */
export const gzippedKb = (root, path) =>
  gzipSync(readFileSync(join(root, 'build', path))).length / 1000;

export function size({ root, report }) {
  report('towerstep.js, gzipped', gzippedKb(root, 'towerstep.js'), 'kB', 70);
}
