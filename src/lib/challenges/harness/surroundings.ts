import type { ProgramLanguage } from '$lib/recording/events';
import { maskedSource } from '$lib/recording/tokens';
import type { Challenge } from '../challenge';

// What an online judge puts around a solution: a class for a bare method, imports, and the usual nodes.

export const NODES = {
  linked: { type: 'ListNode', links: ['next'] },
  tree: { type: 'TreeNode', links: ['left', 'right'] },
} as const;

export type NodeKind = keyof typeof NODES;
export const NODE_KINDS = Object.keys(NODES) as NodeKind[];

export const nodeKindsIn = ({ returns, parameters }: Challenge): NodeKind[] =>
  NODE_KINDS.filter((kind) => returns === kind || parameters.some(({ type }) => type === kind));

function declarationOf(kind: NodeKind, language: ProgramLanguage): string {
  const { type, links } = NODES[kind];
  const each = (text: (link: string) => string, separator = ' '): string =>
    links.map(text).join(separator);
  const stores = ['val', ...links].map((field) => `this.${field} = ${field};`).join(' ');
  switch (language) {
    case 'python':
      return `class ${type}:\n    def __init__(self, val=0, ${each((link) => `${link}=None`, ', ')}):\n        self.val, ${each((link) => `self.${link}`, ', ')} = val, ${links.join(', ')}`;
    case 'javascript':
      return `function ${type}(val = 0, ${each((link) => `${link} = null`, ', ')}) { ${stores} }`;
    case 'c':
      return `typedef struct ${type} { int val; ${each((link) => `struct ${type} *${link};`)} } ${type};`;
    case 'cpp':
      return `struct ${type} { int val; ${each((link) => `${type} *${link};`)} ${type}(int val = 0, ${each((link) => `${type} *${link} = nullptr`, ', ')}) : val(val), ${each((link) => `${link}(${link})`, ', ')} {} };`;
    case 'java':
      return `class ${type} {\n    int val;\n    ${type} ${links.join(', ')};\n    ${type}() {}\n    ${type}(int val) { this.val = val; }\n    ${type}(int val, ${each((link) => `${type} ${link}`, ', ')}) { ${stores} }\n}`;
  }
}

const declares = (code: string, type: string): boolean =>
  new RegExp(
    String.raw`\b(?:class|function)\s+${type}\b|\bstruct\s+${type}\s*\{|\}\s*${type}\s*;|\btypedef\b[^;]*\b${type}\s*;|^(?:(?:const|let|var)\s+)?${type}\s*=`,
    'm',
  ).test(code);

/** The kinds of node that a program names, or is given, and does not declare. */
export const undeclaredIn = (code: string, given: readonly NodeKind[] = []): NodeKind[] =>
  NODE_KINDS.filter((kind) => {
    const { type } = NODES[kind];
    return (
      (given.includes(kind) || new RegExp(String.raw`\b${type}\b`).test(code)) &&
      !declares(code, type)
    );
  });

const PYTHON_METHOD = /^def\s+(\w+)\s*\(\s*self\b/gm;

/** Methods with no class around them. */
export function isBareMethod(code: string, language: ProgramLanguage): boolean {
  if (language === 'python')
    return !/^\s*class\b/m.test(code) && /^\s*def\s+\w+\s*\(\s*self\b/m.test(code);
  if (language === 'javascript')
    return /^\s*(?:static\s+)?(?!(?:if|for|while|switch|function)\b)[\w$]+\s*\([^()]*\)\s*\{/.test(
      code,
    );
  return (
    language === 'java' &&
    /^(?:\s*(?:import|package)\b[^;]*;)*[^{]*\(/.test(code) &&
    !/^[^{]*\b(class|interface|enum|record)\b/.test(code)
  );
}

function dedented(source: string, code: string): string {
  const [indentation = ''] = /^[ \t]*(?=\S)/m.exec(code) ?? [];
  return indentation ? source.replace(new RegExp(`^${indentation}`, 'gm'), '') : source;
}

/** With a space as the `separator`, every line keeps its number. */
export function surrounded(
  given: string,
  language: ProgramLanguage,
  nodes: readonly NodeKind[] = [],
  separator: ' ' | '\n' = ' ',
): string {
  const source = language === 'python' ? dedented(given, maskedSource(given, language)) : given;
  const code = maskedSource(source, language);
  const declarations = undeclaredIn(code, nodes).map((kind) => declarationOf(kind, language));
  const isBare = isBareMethod(code, language);
  const [before, after]: [string[], string[]] = [[], []];
  if (language === 'cpp' && !/\busing\s+namespace\b|\bstd::/.test(code))
    before.push('using namespace std;');
  if (language === 'java' && !/\bimport\s+java\.util\.\*/.test(code))
    before.push('import java.util.*;');
  if (isBare && language === 'python')
    after.push(
      [
        'class Solution:',
        ...[...code.matchAll(PYTHON_METHOD)].map(([, name]) => `    ${name} = ${name}`),
      ].join('\n'),
    );
  else if (isBare) [before[before.length], after[0]] = ['class Solution {', '}'];
  (language === 'c' || language === 'cpp' ? before : after).push(...declarations);

  const [{ length: start }] = /^(?:\s*(?:#.*|(?:import|package)\b[^;]*;))*\s*/.exec(code) ?? [''];
  const opening = before.map((text) => text + separator).join('');
  return [(source.slice(0, start) + opening + source.slice(start)).trimEnd(), ...after].join(
    '\n\n',
  );
}
