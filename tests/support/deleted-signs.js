import { tokenizer } from 'acorn';
import { readdirSync, readFileSync } from 'node:fs';
import { programsIn } from './corpus.js';

/** The learners' programs and the page's examples. */
export function samplePrograms(language) {
  const folder = `src/lib/editor/examples/${language}`;
  const examples = readdirSync(folder).map((name) => ({
    name,
    source: readFileSync(`${folder}/${name}`, 'utf8'),
  }));
  return [...programsIn(language), ...examples];
}

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^[ \t]*#(?:\\\n|.)*/gm;

/** Each sign outside comments, strings and directives, with its offset. */
function signsIn(language, source) {
  if (language === 'javascript')
    return [...tokenizer(source, { ecmaVersion: 'latest' })].map(({ type, start }) => [
      type.label === '${' ? '{' : type.label,
      start,
    ]);
  const code = source.replace(NOT_CODE, (text) => ' '.repeat(text.length));
  return [...code.matchAll(/[;{}()]/g)].map((found) => [found[0], found.index]);
}

/** The program without each one of a sign in turn. `opener` is the line of a `}`'s own `{`. */
export function deletions(language, { name, source }, sign) {
  const lineAt = (offset) => source.slice(0, offset).split('\n').length;
  const open = [];
  return signsIn(language, source).flatMap(([found, offset]) => {
    if (found === '{') open.push(lineAt(offset));
    const opener = found === '}' ? open.pop() : undefined;
    if (found !== sign) return [];
    const without = source.slice(0, offset) + source.slice(offset + 1);
    return { name, line: lineAt(offset), opener, source: without };
  });
}
