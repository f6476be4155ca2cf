import type { Words } from '..';
import { loading } from './loading';
import { narration } from './narration';
import { player } from '$lib/player/words/zh';
import { problem } from '$lib/settings/words/zh';
import { site } from '$lib/site/words/zh';
import { stories } from './stories';

export const zh: Words = { tag: 'zh-Hans', narration, stories, problem, site, loading, ...player };
