import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { languageOfFile } from '$lib/engines/languages';
import { pathTo } from '$lib/trace/path';
import { programsIn } from './corpus.js';

const filesIn = (folder) =>
  readdirSync(`tests/released/${folder}`).map((name) => ({
    name,
    language: languageOfFile(name),
    source: readFileSync(`tests/released/${folder}/${name}`, 'utf8'),
  }));

/** Every program whose released positions are pinned. */
export const PINNED_PROGRAMS = [
  ...PROGRAM_LANGUAGES.flatMap((language) =>
    programsIn(language).map((program) => ({ ...program, language })),
  ),
  ...filesIn('examples').map((file) => ({ ...file, name: `example ${parse(file.name).name}` })),
  ...filesIn('programs'),
];

/** What each position in a link leads to: its count, its first steps, and a hash of them all. */
export function positionsIn(run) {
  const last = run.first ? Number(run.toLink({ position: run.stop, offset: 0 }).position) : -1;
  const all = Array.from({ length: last + 1 }, (_, index) => {
    const { position } = run.fromLink({ position: BigInt(index), offset: 0 });
    const step = pathTo(run, position).at(-1);
    if (step.kind === 'call') return position < step.end ? `${run.callOf(step).name}(` : ')';
    return step.kind === 'output' ? 'print' : `${step.disk}:${step.from}${step.to}`;
  });
  // Destructors did not run in the release. Those at the end of `main` move only its last step.
  const destructor = all.findIndex((step) => step.startsWith('~'));
  const steps = destructor < 0 ? all : [...all.slice(0, destructor), all.at(-1)];
  const hash = createHash('sha256').update(steps.join(' ')).digest('hex').slice(0, 8);
  return `${steps.length} steps, ${hash}: ${steps.slice(0, 24).join(' ')}`;
}
