import type { Course } from '$lib/lessons/words';
import { lesson } from '$lib/lessons/words/zh';
import { practice } from './practice';

export const course: Course = { tag: 'zh-Hans', practice, lesson };
