import type { en } from '../en';
import { challenge } from './challenge';
import { mistake } from './mistake';
import { set } from './set';

export const zh: typeof en = { challenge, mistake, set };
