import type { Story } from '$lib/words/story';

const files = import.meta.glob<Story>(['./*.ts', '!./index.ts'], { eager: true, import: 'story' });

/** By solver: each file here is named after the solver that it tells. */
export const stories: Readonly<Record<string, Story>> = Object.fromEntries(
  Object.entries(files).map(([path, story]) => [path.slice('./'.length, -'.ts'.length), story]),
);
