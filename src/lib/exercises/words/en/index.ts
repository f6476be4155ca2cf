import { lesson } from '$lib/lessons/words/en';
import { practice } from './practice';

export const course = { tag: 'en', practice, lesson };
