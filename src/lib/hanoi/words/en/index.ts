import { advice } from './advice';
import { narration } from './narration';
import { player } from './player';
import { stories } from './stories';

export const en = { ...player, narration, stories, advice };
