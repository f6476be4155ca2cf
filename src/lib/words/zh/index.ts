import type { Words } from '../catalogue';
import { loading } from './loading';
import { narration } from './narration';
import { player } from './player';
import { problem } from './problems';
import { site } from './site';
import { stories } from './stories';

export const zh: Words = { tag: 'zh-Hans', narration, stories, problem, site, loading, ...player };
