import { reading, unread } from './reading';
import { verdict } from './verdict';

export const check = { tag: 'en', verdict, unread, reading };
