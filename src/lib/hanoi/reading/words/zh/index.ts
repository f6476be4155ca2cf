import type { CheckWords } from '..';
import { reading, unread } from './reading';
import { verdict } from './verdict';

export const check: CheckWords = { tag: 'zh-Hans', verdict, unread, reading };
