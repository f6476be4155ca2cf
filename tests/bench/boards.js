import { LARGE, ON_BOARDS } from './programs.js';
import { measureControls, runToEnd } from './recordings.js';

const choosing = (page) =>
  page.evaluate(() => performance.getEntriesByName('choosing a board').at(-1).duration);

/** Each board with the largest value that it is meant for, on /code/. */
export async function boards(bench) {
  const { page, report } = bench;
  for (const [title, { board, ...program }] of Object.entries(ON_BOARDS)) {
    await runToEnd(bench, program);
    await page.locator(`[data-picture=${board}]`).waitFor();
    await measureControls(bench, title, ['step']);
    report(
      `elements of the board, ${title}`,
      await page.locator('[data-board] *').count(),
      '',
      1500,
    );
  }
  for (const [shape, program] of Object.entries(LARGE)) {
    await runToEnd(bench, program);
    report(`choosing a board, ${shape}`, await choosing(page), 'ms', 50);
  }
}
