import type { en } from '../en';
import { reading, unread } from './reading';
import { verdict } from './verdict';

export const zh: typeof en = { verdict, unread, reading };
