import { median, sum } from 'd3';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const RUNS = 7;
/** By language: the larger size, and the targets for 5 disks and for that, in milliseconds. */
const TARGETS = {
  python: [12, 200, 1500],
  javascript: [12, 200, 1500],
  c: [14, 100, 1000],
  cpp: [14, 100, 1000],
  java: [14, 100, 1000],
};
const COMPILED = ['c', 'cpp', 'java'];

/** In the page: from the click on Run until the pegs have been drawn. */
async function timeRun() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  document.querySelector('[aria-keyshortcuts="Control+Enter"]').click();
  do await frame();
  while (!document.querySelector('[data-picture=pegs]') || document.querySelector('progress'));
  return performance.now() - start;
}

/** In the page: times each press of Step until layout is done. */
async function timeSteps(count) {
  const step = [...document.querySelectorAll('button')].find(
    ({ innerText }) => innerText === 'Step',
  );
  const times = [];
  for (let i = 0; i < count; i++) {
    if (i % 50 === 0)
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    step.click();
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    step.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.slice(count / 4).sort((a, b) => a - b);
}

/** What a first Run fetches, in a page of its own so that no engine is warm. */
async function fetchedFor(language, browser, url) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${url}code/?example=hanoi&code=${language}`, { waitUntil: 'networkidle' });
  const paths = [];
  page.on(
    'request',
    (request) =>
      request.url().startsWith(url) &&
      paths.push(request.url().slice(url.length).replace(/\?.*/, '')),
  );
  await page.evaluate(timeRun);
  await page.close();
  return sum(paths, (path) => gzipSync(readFileSync(`build/${path}`)).length) / 1000;
}

export async function code({ page, url, report }) {
  for (const language of COMPILED) {
    const size = await fetchedFor(language, page.context().browser(), url);
    report(`fetched to run ${language}, gzipped`, size, 'kB', 600);
  }
  await page.goto(`${url}code/`);
  for (const [language, [large, ...targets]] of Object.entries(TARGETS)) {
    const folder = `src/lib/editor/examples/${language}/`;
    const name = readdirSync(folder).find((file) => file.startsWith('hanoi.'));
    for (const [index, disks] of [5, large].entries()) {
      const buffer = Buffer.from(
        readFileSync(folder + name, 'utf8').replace('hanoi(3', `hanoi(${disks}`),
      );
      await page.getByLabel('Open file').setInputFiles({ name, mimeType: 'text/plain', buffer });
      await page.getByRole('textbox', { name: 'Program' }).getByText(`hanoi(${disks},`).waitFor();
      const times = [];
      for (let run = 0; run <= RUNS; run++) times.push(await page.evaluate(timeRun));
      report(
        `Run to picture, ${language}, ${disks} disks`,
        median(times.slice(1)),
        'ms',
        targets[index],
      );
    }
  }
  const steps = await page.evaluate(timeSteps, 1200);
  report('step in a recorded run, median', median(steps), 'ms');
  report(
    'step in a recorded run, 95th percentile',
    steps[Math.floor(steps.length * 0.95)],
    'ms',
    8,
  );
}
