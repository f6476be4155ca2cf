import { max, median, quantile, randomLcg } from 'd3';
import { verdict } from '../support/workbench.js';
import { LANGUAGES, LARGE, LARGEST, mergeSort } from './programs.js';
import { openProgram, openWorkbench, timeControls, timeRun, watchPort } from './workbench.js';

const SAMPLES = 400;
const WARM_UP = 100;
const PAINTED = 60;
const RUNS = 5;

/** Steps and seeks in the player that is on the page. */
export async function measureControls({ page, metric, report }, title, only = ['step', 'seek']) {
  const random = randomLcg(1883);
  const actionsOf = {
    step: (length) => [0.4, ...Array(length - 1).fill(null)],
    seek: (length) => Array.from({ length }, random),
  };
  for (const [name, actions] of Object.entries(actionsOf).filter(([one]) => only.includes(one))) {
    const times = await page.evaluate(timeControls, { actions: actions(WARM_UP + SAMPLES) });
    report(`${name} ${title}, median`, median(times.slice(WARM_UP)), 'ms', 8);
    report(`${name} ${title}, 95th percentile`, quantile(times.slice(WARM_UP), 0.95), 'ms', 8);

    const before = await metric('ThreadTime');
    await page.evaluate(timeControls, { actions: actions(PAINTED), perFrame: 1 });
    const seconds = (await metric('ThreadTime')) - before;
    report(`${name} ${title}, mean CPU with painting`, (seconds * 1000) / PAINTED, 'ms');
  }
}

export async function runToEnd(bench, program) {
  const { page } = bench;
  await openWorkbench(bench);
  await page.evaluate(watchPort);
  await openProgram(page, program);
  await page.evaluate(timeRun);
  const ending = await verdict(page).getAttribute('data-verdict');
  if (ending !== 'solved' && ending !== 'finished')
    throw new Error(await verdict(page).innerText());
}

/** Recordings of 100,000 calls, on /code/. */
export async function recorded(bench) {
  for (const [shape, program] of Object.entries(LARGE)) {
    await runToEnd(bench, program);
    await measureControls(bench, `on /code/, ${shape}`);
  }
}

/** In the page: the last run, as a recording's file. */
function lastRunAsFile() {
  const { program, ending, batches } = window.lastRun;
  const events = batches.flatMap((json) => JSON.parse(json));
  const head = { format: 'towerstep-recording', version: 1, name: 'Main' };
  return JSON.stringify({ ...head, ...program, ending, events });
}

/** The same recordings as files, in the element. */
export async function element(bench) {
  const { page, url } = bench;
  for (const [shape, program] of Object.entries(LARGE)) {
    await runToEnd(bench, program);
    const body = await page.evaluate(lastRunAsFile);
    await page.route('**/run.json', (route) => route.fulfill({ body }), { times: 1 });
    await page.goto(`${url}embed/`);
    await page.locator('towerstep-player').evaluate(
      (player) =>
        new Promise((resolve, reject) => {
          player.addEventListener('load', () => resolve());
          player.addEventListener('error', ({ message }) => reject(new Error(message)));
          player.setAttribute('src', 'run.json');
        }),
    );
    await page.getByRole('tree').waitFor();
    await measureControls(bench, `in the element, ${shape}`);
  }
}

/** In the page: the browser tells only of tasks that take 50 ms or more. */
function watchTasks() {
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

/** The longest that the page is held up, from Run until the end of the run has been shown. */
export async function tasks(bench) {
  const { page, report } = bench;
  for (const [shape, program] of Object.entries(LARGEST)) {
    await openWorkbench(bench);
    await openProgram(page, program);
    await page.evaluate(watchTasks);
    // A script that the test itself starts is not counted as a task, so each waits for a timer.
    const time = await page.evaluate(inTask(timeRun));
    await page.evaluate(inTask(timeControls, { actions: [1], perFrame: 1 }));
    await page.waitForTimeout(500);
    const longest = max(await page.evaluate(() => window.longTasks)) ?? 0;
    report(`longest task, ${shape}`, longest, 'ms', 100);
    report(`Run to picture, ${shape}`, time / 1000, 's');
  }
}

const inTask = (action, argument) =>
  `new Promise((resolve) => setTimeout(resolve)).then(() => (${action})(${JSON.stringify(argument)}))`;

/** In the page. */
function costOfLastRun() {
  const { time, batches } = window.lastRun;
  const events = batches.join('');
  return { time, bytes: new Blob([events]).size, isCut: events.includes('["cut",') };
}

/** How the cost of recording grows with the size of the data. */
export async function growth(bench) {
  const { page, report } = bench;
  await openWorkbench(bench);
  await page.evaluate(watchPort);

  async function cost(program) {
    await openProgram(page, program);
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      await page.evaluate(timeRun);
      runs.push(await page.evaluate(costOfLastRun));
    }
    const ending = await verdict(page).getAttribute('data-verdict');
    // A recording that stops short would seem cheaper than it is.
    const isWhole = ending === 'finished' && !runs[0].isCut;
    return isWhole ? { time: median(runs, ({ time }) => time), bytes: runs[0].bytes } : undefined;
  }

  for (const language of LANGUAGES) {
    // The larger goes first, so that the smaller does not pay for warming the engine.
    const { time = Infinity, bytes = Infinity } = (await cost(mergeSort(language, 1000))) ?? {};
    const small = await cost(mergeSort(language, 100));
    report(`merge sort of 1,000, ${language}, time`, time, 'ms');
    report(`merge sort of 1,000, ${language}, events`, bytes / 1000, 'kB');
    report(`merge sort, ${language}, time of 1,000 against 100`, time / small.time, '×', 20);
    report(`merge sort, ${language}, bytes of 1,000 against 100`, bytes / small.bytes, '×', 20);
  }
}
