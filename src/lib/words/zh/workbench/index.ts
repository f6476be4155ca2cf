import type { Workbench } from '$lib/words/workbench';
import { bench } from './bench';
import { diagnosis } from './diagnosis';
import { list } from './list';
import { telling } from './telling';

export const workbench: Workbench = { tag: 'zh-Hans', bench, diagnosis, list, telling };
