import { median, sum } from 'd3';
import { readFileSync } from 'node:fs';
import { hanoi } from './programs.js';
import { gzippedKb } from './size.js';
import { openProgram, openWorkbench, timeRun } from './workbench.js';

const RUNS = 7;
/** By language: the larger size, and the targets for 5 disks and for that, in milliseconds. */
const TARGETS = {
  python: [12, 200, 1500],
  javascript: [12, 200, 1500],
  c: [14, 100, 1000],
  cpp: [14, 100, 1000],
  java: [14, 100, 1000],
};
/** Programs that use the part of the library that is written in their own language. */
const WITH_LIBRARY = { cpp: '1-huffman-codes-cpp.cpp', java: '1-QuickSortGeneric-java.java' };
const COMPILED = ['c', 'cpp', 'java'];

/** What a first Run fetches, in a page of its own so that no engine is warm. */
async function fetchedFor(language, { browser, url, root }) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${url}code/?example=hanoi&code=${language}`, { waitUntil: 'networkidle' });
  // On a busy machine the network may fall idle before the editor has been fetched.
  await page.locator('.cm-editor').waitFor();
  const paths = [];
  page.on(
    'request',
    (request) =>
      request.url().startsWith(url) &&
      paths.push(request.url().slice(url.length).replace(/\?.*/, '')),
  );
  await page.evaluate(timeRun);
  await page.close();
  return sum(paths, (path) => gzippedKb(root, path));
}

export async function code(bench) {
  const { page, report } = bench;
  for (const language of COMPILED) {
    report(`fetched to run ${language}, gzipped`, await fetchedFor(language, bench), 'kB', 600);
  }
  await openWorkbench(bench);
  for (const [language, file] of Object.entries(WITH_LIBRARY)) {
    await openProgram(page, {
      name: file,
      source: readFileSync(`tests/programs/second-year/${file}`, 'utf8'),
    });
    const times = [];
    for (let run = 0; run <= RUNS; run++) times.push(await page.evaluate(timeRun));
    report(`Run to picture, ${language}, with the library`, median(times.slice(1)), 'ms', 200);
  }
  for (const [language, [large, ...targets]] of Object.entries(TARGETS)) {
    for (const [index, disks] of [5, large].entries()) {
      await openProgram(page, hanoi(language, disks));
      const times = [];
      for (let run = 0; run <= RUNS; run++) times.push(await page.evaluate(timeRun));
      await page.locator('[data-verdict=solved]').waitFor();
      const time = median(times.slice(1));
      report(`Run to picture, ${language}, ${disks} disks`, time, 'ms', targets[index]);
    }
  }
}
