import type { Words } from '$lib/hanoi/words';
import { story as adjacent } from './adjacent';
import { story as classic } from './classic';
import { story as cyclic } from './cyclic';
import { story as fourPegs } from './four-pegs';
import { story as iterative } from './iterative';
import { story as shuttle } from './shuttle';
import { story as zeroBase } from './zero-base';

export const stories: Words['stories'] = {
  adjacent,
  classic,
  cyclic,
  'four-pegs': fourPegs,
  iterative,
  shuttle,
  'zero-base': zeroBase,
};
