import type { Course } from '$lib/words/course';
import { lesson } from './lesson';
import { practice } from './practice';

export const course: Course = { tag: 'zh-Hans', practice, lesson };
