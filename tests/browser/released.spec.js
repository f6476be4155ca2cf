// The built site and scripts against what the released ones did. See tests/released/README.md.
import { groups } from 'd3';
import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { copyLesson, readJson, readLines } from '../released/fixtures.js';
import { followLink, lessonView, ROOMY, statesOf } from '../released/observe.js';
import { towerstep } from '../support/command.js';
import { test } from '../support/host.js';
import { button, expect, field } from '../support/page.js';
import { sample } from '../support/sample.js';

/** Gives each page of the test what a released page left, unless it has been given already. */
const restore = (context, stored) =>
  context.addInitScript((stored) => {
    if (location.protocol !== 'about:' && localStorage.length === 0) {
      Object.assign(localStorage, stored);
    }
  }, stored);

test('the element has the released state', async ({ page, showHost, script }) => {
  const cases = [];
  for (const line of readLines('element.jsonl')) {
    if (Array.isArray(line)) cases.at(-1).states.push(line);
    else cases.push({ ...line, states: [] });
  }
  await showHost(script);
  const seen = await statesOf(page, cases);
  const bySettings = (lists) =>
    Object.fromEntries(cases.map(({ settings }, index) => [settings, lists[index]]));
  expect(bySettings(seen)).toEqual(bySettings(cases.map(({ states }) => states)));
});

const without = (part) => (views) => views.map((view) => view.toSpliced(part, 1));
const opening = ([view]) => view;

/** What still holds of the links to programs that are now read more closely. */
const KEPT_OF = {
  // Its pegs have their own names, and not those of the parameters.
  'javascript: a solver on lists': without(3),
  // A move is at the line that completes it, or that adds it to the list.
  'cpp: a solver on lists': without(2),
  'cpp: a solver that returns its moves': without(2),
  // Step and Back pass over helpers.
  'c: a solver on lists': opening,
  'java: a solver that returns its moves': (views) => opening(without(1)(views)),
  // Its moves are now steps of the calls that list them, so the link opens at the end, after them all.
  'c: a solver that returns its moves': (views) => views.length,
};

test.describe(() => {
  test.use({ viewport: ROOMY.viewport, contextOptions: { reducedMotion: ROOMY.reducedMotion } });

  test('released links open at their step, with their trust', async ({ page }) => {
    test.slow();
    await page.goto('code/');
    await button(page, 'Run').waitFor();
    const byLanguage = groups(readLines('links.jsonl'), ({ name }) => name.split(':')[0]);
    const links = byLanguage.flatMap(([language, all]) => sample(all, 0.05, language));
    for (const { name, hash, presses, verdict, views } of links) {
      const kept = KEPT_OF[name] ?? ((all) => all);
      const seen = await followLink(page, hash, presses);
      expect.soft([seen.verdict, kept(seen.views)], name).toEqual([verdict, kept(views)]);
    }
  });
});

test('a stored draft, progress, language and address open whole', async ({ page, context }) => {
  const stored = readJson('storage.json');
  const draft = JSON.parse(stored['towerstep:draft:1']);
  await restore(context, stored);

  // The labels are Chinese only because that is the stored language.
  await page.goto('code/');
  const editor = page.getByRole('textbox', { name: '程序' });
  const lines = () =>
    editor.evaluate((box) => box.value?.split('\n') ?? [...box.children].map((l) => l.textContent));
  await expect.poll(lines).toEqual(draft.source.split('\n'));
  await expect(field(page, '输入')).toHaveValue(draft.input);
  await expect(field(page, '语言')).toHaveValue(draft.language);

  await button(page, '分享').click();
  await expect(field(page, '公开网址')).toHaveValue(stored['towerstep:public-address:1']);
  await expect(page.getByRole('textbox', { name: '链接', exact: true })).toHaveValue(
    /^https:\/\/example\.edu\/cs1\/towerstep\/code\//,
  );

  await page.goto('practice/');
  await expect(page.getByRole('button', { name: '最好成绩' })).toHaveText([/最好成绩：60%/]);
  await page.goto('lessons/');
  await expect(page.getByRole('link', { name: '已完成' })).toHaveText([/^\s*1\D.*已完成 2\//s]);
});

const LESSONS = {
  en: {
    done: (count) => `${count} of 6 done`,
    answers: ['The smallest', 'Seven'],
    moves: ['Take from R', 'Put on M', 'Take from M', 'Put on L'],
  },
  zh: {
    done: (count) => `已完成 ${count}/6`,
    answers: ['最小的', '七次'],
    moves: ['从甲柱拿起', '放到丙柱'],
  },
};

for (const [lang, { done, answers, moves }] of sample(Object.entries(LESSONS), 0.5)) {
  test(`the lesson in ${lang} works, and finds its progress`, async ({ page, context }, info) => {
    const { view, stored } = readJson(`lesson-${lang}.json`);
    mkdirSync(info.outputDir, { recursive: true });
    expect(towerstep(['build', copyLesson(lang, info.outputDir)]).status).toBe(0);
    await restore(context, stored);
    await page.goto(pathToFileURL(info.outputPath('lesson.html')).href);
    expect(await lessonView(page, Object.keys(view.phrases))).toEqual(view);

    // The first answer is to the check that is stored as done, so it adds nothing.
    await expect(page.getByText(done(1)).first()).toBeVisible();
    for (const answer of answers) await button(page, answer).click();
    await expect(page.getByText(done(2)).first()).toBeVisible();
    for (const move of moves)
      await button(page.locator('towerstep-exercise').first(), move).click();
    await expect(page.getByText(done(3)).first()).toBeVisible();
  });
}
