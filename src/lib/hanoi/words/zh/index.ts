import { advice } from './advice';
import { narration } from './narration';
import { player } from './player';
import { stories } from './stories';
import type { en } from '../en';

export const zh: typeof en = { ...player, narration, stories, advice };
