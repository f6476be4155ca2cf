import type { stories as en } from '$lib/hanoi/words/en/stories';
import { story as adjacent } from './adjacent';
import { story as classic } from './classic';
import { story as cyclic } from './cyclic';
import { story as fourPegs } from './four-pegs';
import { story as iterative } from './iterative';
import { story as shuttle } from './shuttle';
import { story as zeroBase } from './zero-base';

export const stories: typeof en = {
  adjacent,
  classic,
  cyclic,
  'four-pegs': fourPegs,
  iterative,
  shuttle,
  'zero-base': zeroBase,
};
