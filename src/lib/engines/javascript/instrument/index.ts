import type { Definition } from '$lib/recording/events';
import { fullAncestor } from 'acorn-walk';
import { CallSites, type Site } from './calls';
import { Definitions } from './definitions';
import { guardsOf, instrumentFunction, sourceMark } from './functions';
import { isModule, replaceModuleSyntax } from './modules';
import { parseProgram } from './parse';
import { Rewriter } from './rewriter';
import { instrumentStatements } from './statements';
import { instrumentStores } from './stores';
import { isFunction } from './syntax';
import { instrumentTypeof } from './typeof';

export interface Instrumented {
  /** A `ProgramFactory`. Every line is where it was, so errors name the right one. */
  readonly code: string;
  readonly sites: readonly (Site | null)[];
  /** The first is the main program. */
  readonly definitions: readonly Definition[];
}

/** This many calls of any kind fit on one of the host's stacks. */
const SHALLOW = 64;

/** These are variables and not fields of the hooks, because they are read so often. */
const SHARED_VARIABLES = `let $$detailed = true, $$traced = true, $$depth = 0, $$allowed = ${SHALLOW}, $$value;
  $$hooks.onwanted = (detailed, traced) => { $$detailed = detailed; $$traced = traced };`;

/** @throws SyntaxError */
export function instrument(source: string): Instrumented {
  const isAsync = isModule(source);
  const program = parseProgram(source);
  const code = new Rewriter(source, program);
  const definitions = new Definitions(program, code.scopes);
  const sites = new CallSites(code);
  if (source.startsWith('#!')) code.text.update(0, 2, '//');

  fullAncestor(program, (node, _, path) => {
    if (isFunction(node)) return instrumentFunction(code, node, path, definitions);
    if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') {
      code.text.appendLeft(node.end - 1, sourceMark(node.start, node.end));
    }
    replaceModuleSyntax(code.text, node);
    sites.instrument(node, path);
    instrumentStores(code, node, path);
    instrumentTypeof(code, node);
    instrumentStatements(code, node, path);
  });

  const isStrict =
    isAsync || program.body.some((node) => 'directive' in node && node.directive === 'use strict');
  const lastLine = definitions.all[0]?.lastLine ?? 1;
  const [open, close] = guardsOf(code, program, 0, {
    values: [],
    lastLine,
    isAsync,
    isLasting: true,
  });
  const main = `${isAsync ? 'async ' : ''}function () {${isStrict ? '"use strict"' : ''}${open}${code.text}\n${close}}`;
  return {
    code: `(($$hooks, $$require, $$settled) => {${SHARED_VARIABLES.replace('\n', '')} return ${main}})`,
    sites: sites.all,
    definitions: definitions.all,
  };
}
