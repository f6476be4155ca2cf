import { median } from 'd3';
import { readdirSync, readFileSync } from 'node:fs';

const RUNS = 7;
const LARGE = 12;
/** By language: the larger size, and the targets for 5 disks and for that, in milliseconds. */
const TARGETS = { python: [LARGE, 200, 1500], javascript: [LARGE, 200, 1500] };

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

export async function code({ page, url, report }) {
  await page.goto(`${url}code/`);
  for (const [language, [large, ...targets]] of Object.entries(TARGETS)) {
    const folder = `src/lib/programs/examples/${language}/`;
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
