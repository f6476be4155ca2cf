import { loading } from './loading';
import { narration } from './narration';
import { player } from './player';
import { problem } from './problems';
import { site } from './site';
import { stories } from './stories';

export const en = { tag: 'en', narration, stories, problem, site, loading, ...player };
