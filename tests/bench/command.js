import { median } from 'd3';
import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LISTS, writeList } from '../support/long-lists.js';
import { ROOT } from '../support/command.js';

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

export async function command({ cli, report }) {
  const folder = mkdtempSync(join(tmpdir(), 'towerstep-'));
  const program = join(folder, 'hanoi');
  execFileSync('cc', ['-O2', join(ROOT, 'tests', 'bench', 'hanoi.c'), '-o', program]);
  const [ours, theirs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push(intoPipe(process.execPath, '--import', PRINT_PEAK, cli, 'moves', '24'));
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

const FORMATS = ['move', 'moved', 'arrow', 'to', 'pair', 'numbered', 'lab'];
const CHECK_RUNS = 3;

/** Twenty disks take 1,048,575 moves. */
export async function check({ cli, report }) {
  const folder = mkdtempSync(join(tmpdir(), 'towerstep-'));
  const file = join(folder, 'moves.txt');
  const towerstep = (...args) =>
    execFileSync(process.execPath, [cli, ...args], { encoding: 'utf8', maxBuffer: Infinity });

  function measure(name, text) {
    writeFileSync(file, text);
    const seconds = Array.from({ length: CHECK_RUNS }, () => {
      const start = performance.now();
      const { moves } = JSON.parse(towerstep('check', file, '--json'));
      if (moves !== 2 ** 20 - 1) throw new Error(`${name}: check read ${moves} moves`);
      return (performance.now() - start) / 1000;
    });
    report(`check a million moves, ${name}`, median(seconds), 's', 3);
  }

  try {
    for (const format of FORMATS) {
      const pegs = { pair: 'a,b,c', lab: '0,1,2' }[format] ?? 'A,B,C';
      const text = towerstep('moves', '20', '--format', format, '--pegs', pegs);
      measure(format, text);
      if (format === 'arrow') measure('arrow on one line', text.replaceAll('\n', ' '));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const CHECK_LIMIT = 128_000_000;

/** `script` is for the shell, where "$@" is the command. */
function measured(cli, script, args, cwd) {
  const command = [process.execPath, '--import', PRINT_PEAK, cli, ...args];
  const start = performance.now();
  const { status, stderr } = spawnSync('sh', ['-c', `${script} >/dev/null`, 'sh', ...command], {
    cwd,
    encoding: 'utf8',
  });
  const peakKb = Number(stderr.trim().split('\n').at(-1));
  if (status > 1 || !peakKb) throw new Error(`towerstep ${args.join(' ')}: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, peakMb: peakKb / 1000 };
}

/** The largest inputs that `check` and `build` take. */
export async function limits({ cli, report }) {
  const folder = mkdtempSync(join(tmpdir(), 'towerstep-'));
  function measure(name, script, ...args) {
    const { seconds, peakMb } = measured(cli, script, args, folder);
    report(name, seconds, 's');
    report(`${name}, peak memory`, peakMb, 'MB', 200);
  }

  try {
    for (const [name, list] of Object.entries(LISTS)) {
      writeList(join(folder, 'moves.txt'), list(), CHECK_LIMIT);
      measure(`check 128 MB, ${name}`, '"$@"', 'check', 'moves.txt');
      if (name === 'sentences') measure('the same, piped', 'cat moves.txt | "$@"', 'check');
    }

    const images = Array.from({ length: 10 }, (_, index) => `${index}.png`);
    for (const image of images) writeFileSync(join(folder, image), randomBytes(10 * 2 ** 20));
    writeFileSync(join(folder, 'lesson.md'), images.map((image) => `![](${image})`).join('\n\n'));
    measure('build with ten 10 MB images', '"$@"', 'build', 'lesson.md');
    measure('the same, for SCORM', '"$@"', 'build', 'lesson.md', '--scorm');
  } finally {
    rmSync(folder, { recursive: true });
  }
}
