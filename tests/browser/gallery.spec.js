import { chooseExample, gallery } from '../support/gallery.js';
import { button, expect, expectAccessible, field, press, test } from '../support/page.js';
import { program } from '../support/workbench.js';

test('the gallery works by keyboard and on a phone, and opens a turtle in Python', async ({
  page,
}) => {
  await page.goto('code/?example=queens&code=java');
  await expect(program(page)).toContainText('static boolean place');
  await button(page, 'Examples').press('Enter');
  await expect(button(page, 'Hanoi')).toBeFocused();
  await press(page, 'ArrowRight', 'ArrowDown');
  await expect(button(page, 'Palindrome')).toBeFocused();
  await press(page, 'Enter');
  await expect(program(page)).toContainText('static boolean isPalindrome');
  await expect(button(page, 'Examples')).toBeFocused();

  await page.setViewportSize({ width: 360, height: 640 });
  await chooseExample(page, 'Koch curve');
  await expect(program(page)).toContainText('import turtle');
  await expect(field(page, 'Language')).toHaveValue('python');
  await button(page, 'Examples').click();
  await expectAccessible(page);
  expect(await gallery(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await press(page, 'Escape');
  await expect(gallery(page)).toHaveCount(0);
});
