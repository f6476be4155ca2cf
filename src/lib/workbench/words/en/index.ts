import { bench } from './bench';
import { diagnosis } from './diagnosis';
import { list } from './list';
import { telling } from '$lib/player/recorded/words/en';

export const workbench = { tag: 'en', bench, diagnosis, list, telling };
