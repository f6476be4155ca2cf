import { withoutContent } from '$lib/lessons/markdown/course';
import { error } from '@sveltejs/kit';
import { course } from '../course.server';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = async () => (await course()).map(({ name }) => ({ name }));

export const load: PageServerLoad = async ({ params }) => {
  const all = await course();
  const index = all.findIndex(({ name }) => name === params.name);
  const entry = all[index] ?? error(404);
  // The course does not run on into the pages that follow it.
  const [previous, next] = [all[index - 1], all[index + 1]].map((other) =>
    other?.numbered && entry.numbered ? withoutContent(other) : undefined,
  );
  return { entry, previous, next };
};
