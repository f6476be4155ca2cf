import { button } from './page.js';

export const gallery = (scope) => scope.getByRole('dialog', { name: 'Examples' });

/** Opens an example or a saved copy, by the words on its card. */
export async function chooseExample(scope, name) {
  await button(scope, 'Examples').click();
  await button(gallery(scope), name).click();
}
