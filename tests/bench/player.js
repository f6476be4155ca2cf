import { median, quantile, randomLcg } from 'd3';

const SAMPLES = 1000;
const WARM_UP = 300;

/** In the page: times each step, or each seek, until Svelte has rendered and layout is done. */
async function timeActions({ moves, count }) {
  const player = document.querySelector('towerstep-player');
  const times = [];
  for (let i = 0; i < count; i++) {
    if (player.state.done) player.seek(0);
    // Painting is not part of the figure, and on few cores it would compete with every sample.
    if (i % 50 === 0)
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await Promise.resolve();
    player.getBoundingClientRect();

    const start = performance.now();
    if (moves) player.seek(moves[i]);
    else player.step();
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    player.shadowRoot.querySelector('[role=tree]').getBoundingClientRect();
    times.push(performance.now() - start);
    const elements = player.shadowRoot.querySelectorAll('*').length;
    window.mostElements = Math.max(window.mostElements ?? 0, elements);
  }
  return times;
}

/** In the page: steps as fast as it can, rendering each step. */
async function takeSteps(count) {
  const player = document.querySelector('towerstep-player');
  for (let i = 0; i < count; i++) {
    player.step();
    await (i % 500 ? Promise.resolve() : new Promise(requestAnimationFrame));
  }
}

async function framesPerSecond(seconds) {
  const start = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, start];
  for (; now - start < seconds * 1000; frames++) now = await new Promise(requestAnimationFrame);
  return (frames * 1000) / (now - start);
}

async function open({ page, url }, query) {
  await page.goto(`${url}embed/?${query}`);
  await page.getByRole('tree').waitFor();
}

export async function actions(bench) {
  const { page, report } = bench;
  const random = randomLcg(1883);
  const randomMove = (disks) =>
    BigInt(`0b${Array.from({ length: disks }, () => Math.round(random())).join('')}`);
  const stepMedians = {};
  let mostElements = 0;
  for (const disks of [5, 12, 64]) {
    await open(bench, `disks=${disks}&move=${randomMove(disks) / 2n}`);
    const count = SAMPLES + WARM_UP;
    const steps = (await page.evaluate(timeActions, { count })).slice(WARM_UP);
    const moves = Array.from({ length: count }, () => `${randomMove(disks)}`);
    const seeks = (await page.evaluate(timeActions, { moves, count })).slice(WARM_UP);
    stepMedians[disks] = median(steps);
    report(`step, ${disks} disks, median`, median(steps), 'ms');
    report(`step, ${disks} disks, 95th percentile`, quantile(steps, 0.95), 'ms', 8);
    report(`seek, ${disks} disks, 95th percentile`, quantile(seeks, 0.95), 'ms', 8);
    mostElements = Math.max(mostElements, await page.evaluate(() => window.mostElements));
  }
  report('median step, 64 disks against 5', stepMedians[64] / stepMedians[5], '×', 2);
  report('most elements in the player', mostElements, '', 1500);
}

export async function play(bench) {
  const { page, report } = bench;
  for (const speed of [1, 4, 5000]) {
    await open(bench, `disks=64&move=10^19&speed=${speed}&autoplay`);
    await page.waitForTimeout(1000);
    report(
      `play, 64 disks, speed ${speed}`,
      await page.evaluate(framesPerSecond, 5),
      'frames/s',
      59,
      { atLeast: true },
    );
  }
  await page.locator('towerstep-player').evaluate((player) => player.pause());
  await page.waitForTimeout(2000);
  const scriptBefore = await bench.metric('ScriptDuration');
  await page.waitForTimeout(5000);
  report(
    'script while paused for 5 s',
    ((await bench.metric('ScriptDuration')) - scriptBefore) * 1000,
    'ms',
    0,
  );
}

export async function heap(bench) {
  const { page, devtools, report } = bench;
  async function heapAfter(steps) {
    await page.evaluate(takeSteps, steps);
    await page.waitForTimeout(1500);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await bench.metric('JSHeapUsedSize')) / 1e6;
  }
  await open(bench, 'disks=64');
  const warm = await heapAfter(10_000);
  report('heap growth over 100,000 steps', (await heapAfter(100_000)) - warm, 'MB', 1);
}
