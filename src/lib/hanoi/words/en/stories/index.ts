import type { Stories } from '$lib/hanoi/words/story';
import { story as adjacent } from './adjacent';
import { story as classic } from './classic';
import { story as cyclic } from './cyclic';
import { story as fourPegs } from './four-pegs';
import { story as iterative } from './iterative';
import { story as shuttle } from './shuttle';
import { story as zeroBase } from './zero-base';

// Each story uses `satisfies`, which keeps its keys in its type for other languages to match.
const bySolver = {
  adjacent,
  classic,
  cyclic,
  'four-pegs': fourPegs,
  iterative,
  shuttle,
  'zero-base': zeroBase,
};

export const stories: Stories<typeof bySolver> = bySolver;
