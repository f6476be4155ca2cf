import { median } from 'd3';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, ROOT } from '../support/command.js';

const RUNS = 5;
const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function intoPipe(...command) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync('sh', ['-c', '"$@" | cksum', 'sh', ...command], {
    encoding: 'utf8',
  });
  return { seconds: (performance.now() - start) / 1000, checksum: stdout, peakKb: Number(stderr) };
}

export async function command({ report }) {
  const folder = mkdtempSync(join(tmpdir(), 'towerstep-'));
  const program = join(folder, 'hanoi');
  execFileSync('cc', ['-O2', join(ROOT, 'tests', 'bench', 'hanoi.c'), '-o', program]);
  const [ours, theirs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push(intoPipe(process.execPath, '--import', PRINT_PEAK, CLI, 'moves', '24'));
    theirs.push(intoPipe(program, '24'));
  }
  rmSync(folder, { recursive: true });
  if (ours[0].checksum !== theirs[0].checksum)
    throw new Error('The two programs print different moves');

  const [mine, c] = [ours, theirs].map((runs) => median(runs, ({ seconds }) => seconds));
  report('towerstep moves 24', mine, 's');
  report('the C program', c, 's');
  report('towerstep against C', mine / c, '×', 4);
  report('towerstep, peak memory', Math.max(...ours.map(({ peakKb }) => peakKb)) / 1000, 'MB', 150);
}
