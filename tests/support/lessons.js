import { compileLesson } from '$lib/lessons/markdown/compile';
import { fileText } from '$lib/recording/file';
import { record } from './engines.js';

export const recordFile = async (name, { language, source, input }) =>
  fileText(name, await record(language, source, input));

export const compile = (source, file = 'my.md', options = {}) =>
  compileLesson(Buffer.from(source), file, { record: recordFile, ...options });
