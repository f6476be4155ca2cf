import type { en } from '../en';
import { zh as check } from '$lib/hanoi/reading/words/zh';
import { zh as recorded } from '$lib/player/recorded/words/zh';
import { bench } from './bench';
import { diagnosis } from './diagnosis';
import { list } from './list';
import { solver } from './solver';

export const zh: typeof en = { ...recorded, bench, diagnosis, list, solver, check };
