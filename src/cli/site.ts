import { PLAYER_SCRIPT } from '$lib/sharing/scripts';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { siteFolder } from './built';
import { readFlags } from './flags';
import { fileError } from './input';
import { UsageError } from './usage';

/** Hidden files are no obstacle, since the folder may be a checkout. */
function holdsOtherWork(folder: string): boolean {
  const isEarlierSite = [PLAYER_SCRIPT, 'app/version.json'].every((name) =>
    existsSync(join(folder, name)),
  );
  return (
    !isEarlierSite &&
    existsSync(folder) &&
    readdirSync(folder).some((name) => !name.startsWith('.'))
  );
}

export async function site(args: string[]): Promise<void> {
  const { values, positionals } = readFlags(args, ['output']);
  const [folder, extra] = [...positionals, ...Object.values(values)];
  if (!folder?.trim()) throw new UsageError('Name the folder, as in “towerstep site public”.');
  if (extra !== undefined) throw new UsageError(`site takes one folder, and not also “${extra}”.`);
  const built = siteFolder();
  try {
    if (holdsOtherWork(folder)) {
      throw new Error(
        `It holds other files, which could be lost. Name a new folder, such as ${join(folder, 'towerstep')}.`,
      );
    }
    // An earlier release's files stay, for the sake of pages that are still open.
    cpSync(built, folder, { recursive: true });
  } catch (error) {
    throw fileError(folder, error);
  }
  console.error(`Wrote the site to ${folder}. It works at any address, as it is.`);
}
