import { challenge } from './challenge';
import { mistake } from './mistake';
import { set } from './set';

export const en = { challenge, mistake, set };
