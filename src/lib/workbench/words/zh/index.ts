import type { Workbench } from '..';
import { bench } from './bench';
import { diagnosis } from './diagnosis';
import { list } from './list';
import { telling } from '$lib/player/recorded/words/zh';

export const workbench: Workbench = { tag: 'zh-Hans', bench, diagnosis, list, telling };
