import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { towerstep } from '../support/command.js';
import { button, expect, expectAccessible, press, sentence, test } from '../support/page.js';
import { FACTORIAL_JAVA, MARKUP, THREE_LANGUAGES } from '../support/three-languages.js';
import { program } from '../support/workbench.js';

async function openLesson(page, site) {
  const path = (name) => test.info().outputPath(name);
  writeFileSync(path('lesson.md'), THREE_LANGUAGES);
  writeFileSync(path('Factorial.java'), FACTORIAL_JAVA);
  expect(towerstep(['build', path('lesson.md'), '--site', site]).status).toBe(0);
  await page.goto(pathToFileURL(path('lesson.html')).href);
}

test('a lesson in three languages is read and answered with no request', async ({
  page,
  context,
  site,
}) => {
  const requests = [];
  page.on(
    'request',
    (request) => /^(data:|file:.*html$)/.test(request.url()) || requests.push(request.url()),
  );
  await openLesson(page, site);
  const [python, java] = await page.locator('towerstep-player').all();
  await expect(python.locator('[data-picture=row]')).toBeVisible();
  await button(page, 'the left half').click();
  await expect(sentence(python)).toContainText('calls sort [5 2].');
  await expect(sentence(page.locator('[data-storyboard]')).nth(1)).toContainText('[2, 5]');
  await page.getByText('The numbers').click();
  await expect(page.getByRole('cell')).toHaveText(['1', '3', '7']);
  await button(java, 'Step').click();
  await expect(sentence(java)).toContainText('</script>');
  await expect(java.locator('[data-panel=code]')).toContainText(MARKUP);
  await expect(page.locator('img')).toHaveCount(0);

  await expect(page.getByText('What will twice(2) return?')).toBeVisible();
  await button(page, '2').click();
  await expect(page.getByText('2 is what twice(1) returns')).toBeVisible();
  await button(page, '4').click();

  const [typed, several] = await page.locator('[data-check]').all();
  await typed.getByLabel('Your answer').fill(' 1,000 ');
  await press(page, 'Enter');
  await expect(typed.getByRole('status')).toContainText('That’s right. Three tens.');
  for (const [choice, said] of [
    ['two', 'there is more'],
    ['three', 'Three is odd.'],
    ['four', 'Not all'],
    ['three', 'That’s right.'],
  ]) {
    await several.getByRole('checkbox', { name: choice }).click();
    await button(several, 'Check').click();
    await expect(several.getByRole('status')).toContainText(said);
  }
  await expect(page.locator('[data-progress]').first()).toContainText('3 of 3 done');
  const scores = await page.evaluate(() => JSON.parse(localStorage['towerstep:progress:1']));
  expect(Object.values(scores)).toEqual([{ 'exercise-1': 0, 'check-1': 1, 'check-2': 0 }]);
  expect(requests).toEqual([]);
  await expectAccessible(page);

  const [editor] = await Promise.all([
    context.waitForEvent('page'),
    java.getByRole('link', { name: 'Edit this program' }).click(),
  ]);
  await expect(program(editor)).toContainText('public class Factorial');
});

test('a clicker takes that lesson’s lecture through every scene @long', async ({ page, site }) => {
  await openLesson(page, site);
  await button(page, 'Present').click();
  const lecture = page.getByRole('dialog');
  await lecture.waitFor();
  const [scenes, sentences] = [[], []];
  for (let presses = 0; presses < 24; presses++) {
    const scene = await lecture.locator('[data-scene]').getAttribute('data-scene');
    if (scene === 'player') sentences.push(await sentence(lecture).allTextContents());
    if (scene !== scenes.at(-1)) scenes.push(scene);
    await press(page, 'PageDown');
  }
  expect(scenes).toEqual([
    'title',
    'player',
    'program-storyboard',
    'program-chart',
    'prose',
    'player',
    'prose',
    'predict',
    'check',
  ]);
  expect(String(sentences)).toMatch(/calls factorial\(3\).*Don’t care how.*has ended/s);
  await expect(lecture).toContainText('The answer is A and C.');
});
