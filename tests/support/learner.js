// A learner who reads the screen and works each exercise out, knowing nothing of the source.
import { button, expect, field } from './page.js';
import { moveLines } from './reference.js';

export const feedback = (scope) => scope.locator('[data-feedback]');
export const listing = (scope) => scope.locator('[data-listing] code');
const expectTone = (scope, tone) => expect(feedback(scope)).toHaveAttribute('data-feedback', tone);

export async function carry(scope, from, to) {
  await button(scope, `Take from ${from}`).click();
  await button(scope, `Put on ${to}`).click();
}

async function play(scope, { solver = 'classic', disks = 3 }) {
  const pegs = solver === 'four-pegs' ? [...'ABCD'] : [...'ABC'];
  await button(scope, 'Take from B').click();
  await expectTone(scope, 'wrong');
  for (const line of moveLines(solver, Number(disks), 0, pegs.length - 1, pegs)) {
    await carry(scope, .../from (.) to (.)/.exec(line).slice(1));
  }
  await expect(feedback(scope)).toContainText('cannot be done in fewer');
}

export async function handOver(scope, count, from, to) {
  await field(scope, 'Size of the tower').selectOption(`${count}`);
  await scope.getByLabel('Hand over a tower of').check();
  await carry(scope, from, to);
}

export async function moveOne(scope, from, to) {
  await scope.getByLabel('Move one disk').check();
  await carry(scope, from, to);
}

async function delegate(scope, { disks = 3 }) {
  await handOver(scope, disks, 'A', 'C');
  await expect(feedback(scope)).toContainText('has to be smaller');
  await button(scope, 'Take that back').click();
  await handOver(scope, disks - 1, 'A', 'B');
  await moveOne(scope, 'A', 'C');
  await handOver(scope, disks - 1, 'B', 'C');
  await expect(feedback(scope)).toContainText('Three actions, and none');
}

const callIn = (text) => {
  const [, n, source, spare, target] = /hanoi\((\d), (.), (.), (.)\)/.exec(text);
  return { n: Number(n), source, spare, target };
};

async function pickWrongThenRight(scope, isRight, wrongToo) {
  const options = scope.locator('[data-option]');
  const labels = await options.allTextContents();
  expect(labels.filter(isRight)).toHaveLength(1);
  if (wrongToo) {
    await options.nth(labels.findIndex((label) => !isRight(label))).click();
    await expectTone(scope, 'wrong');
  }
  await options.nth(labels.findIndex(isRight)).click();
}

/** Each takes the question's text, and gives a wrong answer first if asked to. */
const ANSWERS = {
  async 'How many moves'(scope, prompt, wrongToo) {
    for (const guess of [...(wrongToo ? [3] : []), 2 ** callIn(prompt).n - 1]) {
      await field(scope, 'Moves').fill(`${guess}`);
      await button(scope, 'Check').click();
      if (guess === 3) await expect(feedback(scope)).toContainText('not one move');
    }
  },
  async 'in the order'(scope, _, wrongToo) {
    const call = (index) => scope.locator('[data-exercise] [aria-pressed]').nth(index);
    // The page has them row by row.
    for (const index of [0, 1, 3, 4, 2, 5, 6]) {
      if (index === 3 && wrongToo) {
        await call(2).click();
        await expect(feedback(scope)).toContainText('do not run together');
      }
      await call(index).click();
    }
  },
  'Which call goes on': (scope, _, wrongToo) =>
    pickWrongThenRight(scope, (label) => /hanoi\(2,.*line 6/.test(label), wrongToo),
  'What is n': (scope, prompt, wrongToo) =>
    pickWrongThenRight(scope, (label) => label.includes(`n = ${callIn(prompt).n + 1}`), wrongToo),
  'Which disks move': (scope, _, wrongToo) =>
    pickWrongThenRight(scope, (label) => label.includes('Only disk'), wrongToo),
  async 'its three pegs'(scope, prompt, wrongToo) {
    const { source, spare, target } = callIn(prompt);
    const right = prompt.includes('line 5') ? [source, target, spare] : [spare, source, target];
    for (const pegs of [...(wrongToo ? [[source, spare, target]] : []), right]) {
      for (const [index, role] of ['source', 'spare', 'target'].entries()) {
        await field(scope, role).selectOption({ label: pegs[index] });
      }
      await button(scope, 'Check').click();
      if (pegs !== right) await expectTone(scope, 'wrong');
    }
  },
  'with 0 disks': (scope, _, wrongToo) =>
    pickWrongThenRight(scope, (label) => label.includes('without end'), wrongToo),
  async 'first illegal one'(scope, _, wrongToo) {
    const pegs = { A: [5, 4, 3, 2, 1], B: [], C: [] };
    const illegal = (await scope.locator('[data-option]').allTextContents()).find((label) => {
      const [, disk, from, to] = /disk (\d) from (.) to (.)/.exec(label);
      if (pegs[from].pop() !== Number(disk) || pegs[to].at(-1) < disk) return true;
      pegs[to].push(Number(disk));
      return false;
    });
    await pickWrongThenRight(scope, (label) => label === illegal, wrongToo);
  },
};

async function rounds(scope, answer) {
  for (;;) {
    await answer();
    await expectTone(scope, 'right');
    if (await scope.locator('[data-score]').isVisible()) return;
    await button(scope, 'Next').click();
  }
}

const predict = (scope, _, wrongToo) =>
  rounds(scope, async () => {
    await expect(scope.locator('[data-prompt]')).toBeVisible();
    const prompt = await scope.locator('[data-prompt]').textContent();
    const [, answer] = Object.entries(ANSWERS).find(([words]) => prompt.includes(words));
    await answer(scope, prompt, wrongToo);
  });

const TEXTBOOK = [
  'def hanoi(n, source, spare, target):',
  'if n == 1:',
  'move(1, source, target)',
  'else:',
  'hanoi(n - 1, source, target, spare)',
  'move(n, source, target)',
  'hanoi(n - 1, spare, source, target)',
];

const bug = (scope, _, wrongToo) =>
  rounds(scope, async () => {
    await expect(listing(scope).first()).toBeVisible();
    const lines = (await listing(scope).allTextContents()).map((line) => line.trim());
    const differs = TEXTBOOK.findIndex((line, index) => line !== lines[index]);
    const blamed = Math.min(differs, lines.length - 1);
    if (wrongToo) {
      await listing(scope)
        .nth(lines.length === 4 ? 3 : 1)
        .click();
      await expectTone(scope, 'wrong');
    }
    await listing(scope).nth(blamed).click();
  });

/** Predict on a program, by trying each choice in turn. */
const guessThrough = (scope) =>
  rounds(scope, async () => {
    await expect(scope.locator('[data-prompt]')).toBeVisible();
    for (const option of await scope.locator('[data-option]').all()) {
      await option.click();
      if (await scope.locator('[data-feedback=right]').isVisible()) return;
    }
  });

/** Works an exercise to its end. */
export const workThrough = (scope, settings, { wrongToo = true } = {}) =>
  ({ play, delegate, predict, bug })[settings.kind](scope, settings, wrongToo);

/** Every check and exercise on a lesson's page. `source` is the lesson's Markdown. */
export async function workThroughLesson(scope, source, { wrongToo = true } = {}) {
  const checks = [...source.matchAll(/^:::check(\{reveal\})?$[^]*?^:::$/gm)];
  for (const [index, [check]] of checks.entries()) {
    const slot = scope.locator('[data-check]').nth(index);
    const marks = [...check.matchAll(/^- \[(.)\]/gm)].map(([, mark]) => mark);
    for (const mark of wrongToo ? [' ', 'x'] : ['x']) {
      await slot.locator('[data-option]').nth(marks.indexOf(mark)).click();
      await expectTone(slot, mark === 'x' ? 'right' : 'wrong');
    }
  }
  const exercises = [...source.matchAll(/^::exercise\{(.*)\}/gm)];
  for (const [index, [, text]] of exercises.entries()) {
    const settings = Object.fromEntries(text.split(' ').map((pair) => pair.split('=')));
    if (settings.program ?? settings.example)
      await guessThrough(scope.locator('[data-predict]').nth(index));
    else await workThrough(scope.locator('towerstep-exercise').nth(index), settings, { wrongToo });
  }
  return checks.length + exercises.length;
}
