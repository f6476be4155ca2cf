import { readFileSync } from 'node:fs';
import { test } from '../support/host.js';
import { button, expect, expectAccessible, field } from '../support/page.js';
import { openFile, program, run, verdict } from '../support/workbench.js';

const HANOI = readFileSync('src/lib/editor/examples/c/hanoi.c', 'utf8');

test('a program is taken as people bring it: pasted, in another encoding, or too large @long', async ({
  page,
}) => {
  await page.goto('code/?example=hanoi&code=java');
  await program(page).fill(
    `Here it is:\n\`\`\`c\n${HANOI.replace(/"(.*)"/, '“$1”')}\`\`\`\nEnjoy!`,
  );
  expect(await run(page)).toMatchObject({ verdict: 'error' });
  await expect(verdict(page)).toContainText(/Markdown fence.*curly quotes/);
  await expectAccessible(page);
  for (const undo of [() => button(page, 'Undo').click(), () => program(page).press('Control+z')]) {
    await button(page, 'Mend it and run').click();
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'solved');
    await expect(field(page, 'Language')).toHaveValue('c');
    await undo();
    await expect(program(page)).toContainText(/Here it is.*“/);
    await run(page);
  }

  await openFile(page, 'a.png', Buffer.from('\x89PNG\0\0', 'latin1'));
  await expect(page.getByRole('alert')).toContainText('not a text file');
  const large = `// \xba\xba\xc5\xb5\n${HANOI.replace('hanoi(3', 'hanoi(30').replace(/printf.*/g, ';')}`;
  await openFile(page, 'gbk.c', Buffer.from(large, 'latin1'));
  await button(page, 'Run').click();
  await expect(button(page, 'Change 30 to 3 and run')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Change 30 to 3 and run').click();
  await expect(verdict(page)).toContainText('3 disks');
  await expect(page.getByRole('note')).toContainText(/replaced .* on line 1\./);
});
