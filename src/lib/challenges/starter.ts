import type { ProgramLanguage } from '$lib/recording/events';
import type { Challenge } from './challenge';
import { itemType, type DataType } from './data';
import { nodeKindsIn, NODES } from './harness/surroundings';

type Typed = 'c' | 'cpp' | 'java';

const TYPES: Record<string, Record<Typed, string>> = {
  int: { c: 'int', cpp: 'int', java: 'int' },
  long: { c: 'long long', cpp: 'long long', java: 'long' },
  float: { c: 'double', cpp: 'double', java: 'double' },
  bool: { c: 'bool', cpp: 'bool', java: 'boolean' },
  char: { c: 'char', cpp: 'char', java: 'char' },
  string: { c: 'char *', cpp: 'string', java: 'String' },
  linked: { c: 'struct ListNode *', cpp: 'ListNode *', java: 'ListNode' },
  tree: { c: 'struct TreeNode *', cpp: 'TreeNode *', java: 'TreeNode' },
  void: { c: 'void', cpp: 'void', java: 'void' },
};
const BOXED: Readonly<Record<string, string>> = {
  int: 'Integer',
  long: 'Long',
  double: 'Double',
  boolean: 'Boolean',
  char: 'Character',
};

function typeIn(language: Typed, type: DataType, isResult = false): string {
  const item = itemType(type);
  if (!item) return TYPES[type]?.[language] ?? '';
  const own = typeIn(language, item, isResult);
  if (language === 'c') return own.endsWith('*') ? `${own}*` : `${own} *`;
  if (language === 'cpp') return `vector<${own}>`;
  // A list that is returned has to grow.
  return isResult ? `List<${BOXED[own] ?? own}>` : `${own}[]`;
}

/** In the spelling that the language's own style has. */
export const nameIn = (language: ProgramLanguage, name: string): string =>
  language === 'java' || language === 'javascript'
    ? name.replace(/(?<=.)_(\w)/g, (_, letter: string) => letter.toUpperCase())
    : name.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const declared = (type: string, name: string): string =>
  /[*&]$/.test(type) ? type + name : `${type} ${name}`;

/** The function's first line, without its brace or colon. */
export function headingIn(
  language: ProgramLanguage,
  { functionName, parameters, returns }: Challenge,
): string {
  const name = nameIn(language, functionName);
  const named = parameters.map((parameter) => ({
    ...parameter,
    name: nameIn(language, parameter.name),
  }));
  if (language === 'python' || language === 'javascript')
    return `${language === 'python' ? 'def' : 'function'} ${name}(${named.map((one) => one.name).join(', ')})`;
  const list = named.flatMap(({ name: own, type }) => {
    const text = typeIn(language, type);
    if (!itemType(type) || language === 'java') return declared(text, own);
    return language === 'c' ? [declared(text, own), `int ${own}_size`] : declared(`${text} &`, own);
  });
  if (language === 'c' && itemType(returns)) list.push('int *result_size');
  return `${language === 'java' ? 'static ' : ''}${declared(typeIn(language, returns, true), name)}(${list.join(', ')})`;
}

/** `aboutNodes` words the comment on a kind of node. */
export function starterFor(
  language: ProgramLanguage,
  challenge: Challenge,
  aboutNodes: (type: string, fields: readonly string[]) => string,
): string {
  const given = challenge.starters?.[language];
  if (given) return given;
  const heading = headingIn(language, challenge);
  const types = [challenge.returns, ...challenge.parameters.map(({ type }) => type)];
  const notes = nodeKindsIn(challenge).map(
    (kind) =>
      `${language === 'python' ? '#' : '//'} ${aboutNodes(NODES[kind].type, ['val', ...NODES[kind].links])}\n`,
  );
  const prints = challenge.compare.some((aspect) => aspect === 'output' || aspect === 'moves');
  const includes = (headers: Record<string, boolean>): string =>
    Object.keys(headers)
      .flatMap((name) => (headers[name] ? `#include <${name}>\n` : []))
      .join('');
  const [hasText, hasList] = [
    types.some((type) => type.startsWith('string')),
    types.some(itemType),
  ];
  const tops = {
    python: '',
    javascript: '',
    c: includes({
      'stdbool.h': types.includes('bool'),
      'stdio.h': prints,
      'stdlib.h': hasText || notes.length > 0 || !!itemType(challenge.returns),
      'string.h': hasText,
    }),
    cpp: `${includes({ iostream: prints, string: hasText, vector: hasList })}${prints || hasText || hasList ? 'using namespace std;\n' : ''}`,
    java: heading.includes('List<') ? 'import java.util.*;\n' : '',
  };
  const bodies = {
    python: `${heading}:\n    `,
    javascript: `${heading} {\n  \n}`,
    java: `class Solution {\n    ${heading} {\n        \n    }\n}`,
    c: `${heading} {\n    \n}`,
    cpp: `${heading} {\n    \n}`,
  };
  return `${tops[language] && `${tops[language]}\n`}${notes.join('')}${bodies[language]}${language === 'python' ? 'pass' : ''}\n`;
}
