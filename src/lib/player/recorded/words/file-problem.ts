import type { FileProblem } from '$lib/recording/file';
import type { en } from './en';

export function messageFor(problem: FileProblem, { recorded: say }: typeof en): string {
  if (problem.kind === 'newer') return say.newerFile(problem.version);
  return problem.kind === 'damaged' ? say.damagedFile(problem.part) : say.file[problem.kind];
}
