import { loading } from './loading';
import { narration } from './narration';
import { player } from '$lib/player/words/en';
import { problem } from '$lib/settings/words/en';
import { site } from '$lib/site/words/en';
import { stories } from './stories';

export const en = { tag: 'en', narration, stories, problem, site, loading, ...player };
