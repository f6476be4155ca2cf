import { en as check } from '$lib/hanoi/reading/words/en';
import { en as recorded } from '$lib/player/recorded/words/en';
import { bench } from './bench';
import { diagnosis } from './diagnosis';
import { list } from './list';
import { solver } from './solver';

export const en = { ...recorded, bench, diagnosis, list, solver, check };
