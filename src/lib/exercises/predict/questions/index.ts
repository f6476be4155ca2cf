import type { QuestionName } from '$lib/exercises/settings';
import type { QuestionInputs, Question } from '../question';
import { count } from './count';
import { whichDisks } from './disks';
import { whichN } from './n';
import { order } from './order';
import { firstReturn } from './return';
import { roles } from './roles';
import { swap } from './swap';
import { zero } from './zero';

export const ASK: Record<QuestionName, (inputs: QuestionInputs) => Question> = {
  count,
  order,
  return: firstReturn,
  n: whichN,
  disks: whichDisks,
  roles,
  zero,
  swap,
};
