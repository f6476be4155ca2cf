import { withoutContent } from '$lib/lessons/markdown/course';
import type { PageServerLoad } from './$types';
import { course } from './course.server';

export const load: PageServerLoad = async () => ({ course: (await course()).map(withoutContent) });
