import { lesson } from './lesson';
import { practice } from './practice';

export const course = { tag: 'en', practice, lesson };
