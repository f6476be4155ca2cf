import { button, field } from './page.js';

export const verdict = (scope) => scope.locator('[data-verdict]');
export const program = (scope) => scope.getByRole('textbox', { name: 'Program' });
export const output = (scope) => scope.getByRole('region', { name: 'Output' });

export const openFile = (scope, name, text) =>
  scope
    .getByLabel('Open file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export async function typeInput(scope, text) {
  if (!(await field(scope, 'Input').isVisible())) await button(scope, 'Input').click();
  await field(scope, 'Input').fill(text);
}

/** Python takes seconds to start, and a limit may take ten more. */
export async function run(scope) {
  await button(scope, 'Run').click();
  await verdict(scope).waitFor({ timeout: 45_000 });
  return verdict(scope).evaluate(({ dataset }) => ({ ...dataset }));
}

export async function runFile(scope, name, text, input = '') {
  await openFile(scope, name, text);
  if (input || (await field(scope, 'Input').isVisible())) await typeInput(scope, input);
  return run(scope);
}
