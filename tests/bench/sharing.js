import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { button, saved } from '../support/page.js';
import { runFile } from '../support/workbench.js';
import { gzippedKb } from './size.js';
import { openWorkbench } from './workbench.js';

const EXAMPLES = ['merge-sort', 'quicksort', 'queens', 'fibonacci', 'tree-height'];
const MERGE_SORT = 'src/lib/editor/examples/javascript/merge-sort.js';

async function embedding({ page, url, root, report }, command) {
  const file = command('record', join(root, MERGE_SORT), '-o', '-').stdout;
  const player = `<towerstep-player><script type="application/json">${file}</script></towerstep-player>`;
  const pageOf = (count) =>
    `<!doctype html><script src="${url}towerstep.js"></script>${player.repeat(count)}`;
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url().replace(url, '')));
  await page.setContent(pageOf(10));
  await page.locator('[data-picture=row]').nth(9).waitFor();
  const total = fetched.reduce(
    (sum, path) => sum + gzippedKb(root, path),
    gzipSync(pageOf(1)).length / 1000,
  );
  report('a page with a merge sort of 8, gzipped', total, 'kB', 100);
  report('fetches of one script by ten players', fetched.length / new Set(fetched).size, '', 1);
}

function rebuilding({ report }, command, folder) {
  const lesson = join(folder, 'lesson.md');
  const players = EXAMPLES.flatMap((name) =>
    ['python', 'java'].map((code) => `::player{example=${name} code=${code}}`),
  );
  writeFileSync(lesson, players.join('\n\n'));
  for (const [title, target] of [['first build'], ['rebuild', 2]]) {
    appendFileSync(lesson, '\n\nMore prose.');
    const start = performance.now();
    command('build', lesson);
    report(
      `${title} of a lesson with ten programs`,
      (performance.now() - start) / 1000,
      's',
      target,
    );
  }
}

async function animating(bench, folder) {
  const { page, root, report } = bench;
  await openWorkbench(bench);
  const source = readFileSync(join(root, MERGE_SORT), 'utf8');
  await runFile(
    page,
    'sort.js',
    `${source.replace('[5, 2,', '[11, 9, 12, 10, 5, 2,')}console.log('Done');`,
  );
  await button(page, 'Share').click();
  await page.getByText('60 steps').waitFor();
  await page.frameLocator('[title=Preview]').locator('[data-picture=row]').waitFor();
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ type: 'longtask' });
  });
  const start = performance.now();
  await saved(page, 'Animated GIF', folder);
  report('a GIF of 60 steps', (performance.now() - start) / 1000, 's', 5);
  report('longest task while it is made', await page.evaluate(() => window.longest), 'ms', 100);
}

/** A program in a page, in a lesson and as a GIF. */
export async function sharing(bench) {
  const folder = mkdtempSync(join(tmpdir(), 'towerstep-'));
  function command(...args) {
    const env = { ...process.env, XDG_CACHE_HOME: folder };
    const result = spawnSync(process.execPath, [bench.cli, ...args], { env, encoding: 'utf8' });
    if (result.status !== 0) throw new Error(result.stderr);
    return result;
  }
  try {
    await embedding(bench, command);
    rebuilding(bench, command, folder);
    await animating(bench, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
