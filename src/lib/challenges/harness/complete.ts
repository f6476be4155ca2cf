import { withFirstCall } from '$lib/hanoi/programs/first-call';
import {
  functionsIn,
  reachedFrom,
  type FunctionText,
  type Parameter,
} from '$lib/hanoi/programs/first-call/functions';
import type { Program } from '$lib/recording/events';
import { maskedSource } from '$lib/recording/tokens';
import { readCase } from '../cases';
import type { RunProgram } from '../challenge';
import { typeOf, type Datum } from '../data';
import { brokenAlone } from './callee';
import { withCalls } from './driver';
import { entryOf } from './entry';
import { layoutOf } from './layout';
import { isBareMethod, NODE_KINDS, surrounded, undeclaredIn, type NodeKind } from './surroundings';
import { withoutTestCode } from './test-code';

// A solution that is pasted from an online judge lacks what the judge put around it.

const SAMPLES: Record<NodeKind, readonly string[]> = {
  linked: ['linked(1, 3, 5, 8)', 'linked(2, 4, 9)'],
  tree: ['tree(5, tree(3, tree(1), tree(4)), tree(8))', 'tree(5, tree(3), tree(8))'],
};
const SAMPLE_NUMBER = '3';

function nodeKindOf({ name, type }: Parameter, { body }: FunctionText): NodeKind | undefined {
  if (/TreeNode/.test(type) || (!type && (name === 'root' || body.includes(`${name}.left`))))
    return 'tree';
  return /ListNode/.test(type) || (!type && (name === 'head' || body.includes(`${name}.next`)))
    ? 'linked'
    : undefined;
}

/** Whether it looks like such a solution. */
export function isBare({ language, source }: Program): boolean {
  const code = maskedSource(source, language);
  const isPasted =
    isBareMethod(code, language) ||
    /\bclass\s+Solution\b/.test(code) ||
    undeclaredIn(code).length > 0 ||
    /^[ \t]*(\/?\*|\/\/|#).*Definition for/m.test(source);
  return isPasted && !withoutTestCode(source, language).hasTests;
}

/** With its class, its nodes and a first call. Undefined where no call can be guessed and nothing is lacking. */
export async function completed(
  { language, source: given }: Program,
  run: RunProgram,
): Promise<string | undefined> {
  const code = maskedSource(given, language);
  const kinds = NODE_KINDS.filter(
    (kind) =>
      (kind === 'tree' ? /\.(left|right)\b/ : /\.next\b(?!\w*\()/).test(code) &&
      (language === 'python' || language === 'javascript'),
  );
  const source = surrounded(given, language, kinds, '\n');
  const { recording, isBroken } = await brokenAlone({ language, source }, run);
  const all = functionsIn(recording).filter(
    ({ definition: { name, owner } }) =>
      name !== owner && !/^(__init__|constructor|ListNode|TreeNode)$/.test(name),
  );
  const isCalled = (own: FunctionText): boolean =>
    all.some((other) => other !== own && reachedFrom(other, all).has(own));
  const first = all.find((own) => !isCalled(own)) ?? all[0];
  if (isBroken || !first) return isBareMethod(code, language) ? source : undefined;
  const nodes = first.parameters.map((parameter) => nodeKindOf(parameter, first));
  if (!nodes.some(Boolean)) return withFirstCall(recording)?.source;

  const texts = nodes.map((kind, index) =>
    kind ? SAMPLES[kind][Number(nodes.indexOf(kind) < index)] : SAMPLE_NUMBER,
  );
  const values: Datum[] = readCase(`f(${texts.join()})`)?.values ?? [];
  const isMethod = isBareMethod(code, language) && language === 'python';
  const entry = entryOf(
    isMethod ? { ...first.definition, owner: 'Solution' } : first.definition,
    language,
  );
  const parameters = values.map((value) => ({ name: '', type: typeOf([value]) }));
  const layout = layoutOf(
    { functionName: entry.name, parameters, returns: 'any', compare: [] },
    entry.types,
  );
  return (
    layout &&
    withCalls({ language, source, entry, layout, definitions: recording.definitions }, [values])
  );
}
