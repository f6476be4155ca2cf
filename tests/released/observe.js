// What a user of the product can see, in the form that the fixtures hold it.
import { createHash } from 'node:crypto';
import { button, counter, expect } from '../support/page.js';
import { run, verdict } from '../support/workbench.js';

/** The last sentence of a run, up to the invitation that follows it. */
const ENDING =
  /^(The first call has returned|The loop has ended|最初的调用返回了|循环结束了).*?[.。]/;

/** [5, 4, 3, 1] is "5-3 1". */
const pegText = (disks) =>
  disks
    .map((disk, index) => {
      if (disks[index - 1] !== disk + 1) return ` ${disk}`;
      return disks[index + 1] === disk - 1 ? '' : `-${disk}`;
    })
    .join('')
    .trim();

function frameText({ name, args }) {
  const pairs = Object.entries(args).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return `${name}(${pairs.join(' ').replaceAll('"', "'")})`;
}

/** The newest frame in full. The others, of which there may be 64, are counted and hashed. */
function stackText(stack) {
  const frames = stack.map(frameText);
  const newest = frames.pop() ?? '';
  if (frames.length === 0) return newest;
  const hash = createHash('sha256').update(frames.join()).digest('hex').slice(0, 8);
  return `${frames.length} #${hash} ${newest}`;
}

/** An element's `state`. A bigint is written with its `n`, so that a number cannot pass for one. */
export function stateRow({ moves, totalMoves, done, pegs, stack, sentence }) {
  const count = (value) => (typeof value === 'bigint' ? `${value}n` : value);
  return [
    count(moves),
    count(totalMoves),
    done,
    pegs.map(pegText).join('|'),
    stackText(stack),
    ENDING.exec(sentence)?.[0] ?? sentence,
  ];
}

/** For each case, a new player's state at first and after each call. */
export async function statesOf(page, cases) {
  const states = await page.evaluate(
    (cases) =>
      cases.map(({ settings, calls }) => {
        const player = document.createElement('towerstep-player');
        for (const [name, value] of new URLSearchParams(settings)) player.setAttribute(name, value);
        document.body.append(player);
        const seen = [player.state];
        for (const call of calls) {
          const [method, ...args] = call.split(' ');
          player[method](...args);
          seen.push(player.state);
        }
        player.remove();
        return seen;
      }),
    cases,
  );
  return states.map((seen) => seen.map(stateRow));
}

/** Tall and wide enough for every panel, with no disk in the air. */
export const ROOMY = { viewport: { width: 1600, height: 1300 }, reducedMotion: 'reduce' };

/** The counter, the names in the stack, the current line and the pegs of a program's player. */
async function viewOf(page) {
  const showAll = page.locator('button', { hasText: 'Show all' });
  await showAll.evaluateAll((buttons) => buttons[0]?.click());
  const current = page.locator('.cm-lineNumbers .current');
  const [count, calls, line, pegs] = await Promise.all([
    counter(page).textContent(),
    page.locator('ol[aria-label="Call stack"] > li:not(.returned)').allInnerTexts(),
    // The editor scrolls to the line in the next frame, and draws only the lines in view.
    page
      .evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      )
      .then(() => current.allTextContents())
      .then(Number),
    page.locator('[aria-label^="Peg "]').evaluateAll((all) => all[0]?.ariaLabel ?? ''),
  ]);
  const held = [...pegs.matchAll(/Peg (.+?)(?:, the \w+)?: (.*?)\./g)].map(
    ([, name, disks]) => `${name}:${disks.match(/\d+/g)?.join(' ') ?? ''}`,
  );
  const names = calls.map((text) => /^[^(\n]*/.exec(text.trim())[0].trim());
  return [count, names.join(' > '), line, held.join('|')];
}

/** Opens a link in the page that is there, and runs it. The steps around its place show its trust. */
export async function followLink(page, hash, presses) {
  await page.evaluate((hash) => (location.hash = hash), hash);
  await expect(verdict(page)).toHaveCount(0);
  const { verdict: kind, move = null, line = null } = await run(page);
  const views = [await viewOf(page)];
  const controls = page.getByLabel('Controls', { exact: true });
  for (const name of presses) {
    await button(controls, name).dispatchEvent('click');
    views.push(await viewOf(page));
  }
  return { verdict: [kind, move, line], views };
}

const textsOf = async (locator) =>
  (await locator.allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim());

/** What a built lesson shows, and where each of its phrases takes the first player. */
export async function lessonView(page, phrases) {
  const players = page.locator('towerstep-player');
  const states = async () =>
    (await players.evaluateAll((all) => all.map(({ state }) => state))).map(stateRow);
  const exercises = page.locator('towerstep-exercise');
  await exercises.locator('[data-listing]').last().waitFor();
  const view = {
    title: await page.title(),
    players: await states(),
    storyboards: await textsOf(page.locator('[data-storyboard] li strong')),
    charts: await textsOf(page.locator('[data-chart] figcaption')),
    tables: await textsOf(page.locator('[data-chart] tbody tr:last-child td')),
    questions: await textsOf(exercises.locator('[data-prompt]')),
    bug: await textsOf(exercises.last().locator('[data-listing] code')),
    phrases: {},
  };
  for (const phrase of phrases) {
    await button(page, phrase).click();
    [view.phrases[phrase]] = await states();
  }
  return view;
}
