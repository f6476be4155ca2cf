import { reading, unread } from './reading';
import { verdict } from './verdict';

export const en = { verdict, unread, reading };
