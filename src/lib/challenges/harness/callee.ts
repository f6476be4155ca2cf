import { functionsIn } from '$lib/hanoi/programs/first-call/functions';
import type { Definition, Program } from '$lib/recording/events';
import type { Recording } from '$lib/recording/recording';
import { sort } from 'd3';
import type { RunProgram, Signature } from '../challenge';
import type { Callee } from './driver';
import { entryInText, entryOf, foldedName, isScript } from './entry';
import { layoutOf } from './layout';
import { NODE_KINDS, surrounded } from './surroundings';
import { withoutTestCode } from './test-code';

/** Why a program's function cannot be called. A `broken` program fails by itself. */
export type Obstacle =
  | { readonly obstacle: 'broken'; readonly recording: Recording }
  | { readonly obstacle: 'missing' | 'signature' | 'copy'; readonly line?: number };

/** How a program fails with no call of ours in it, if it does. */
export async function brokenAlone(
  { language, source }: Pick<Program, 'language' | 'source'>,
  run: RunProgram,
): Promise<{ recording: Recording; isBroken: boolean }> {
  const recording = await run({ language, source, input: '' });
  const { ending, definitions } = recording;
  const lacksOnlyMain =
    !isScript(language) &&
    ending.kind === 'error' &&
    !ending.line &&
    (definitions.length > 0 || /no main/.test(ending.message));
  return { recording, isBroken: ending.kind !== 'finished' && !lacksOnlyMain };
}

/** What such a function does to a list, its caller never sees. */
const takesCopy = (definition: Definition, recording: Recording): boolean =>
  functionsIn(recording).some(
    (own) =>
      own.definition === definition &&
      own.parameters.some(({ type, isReference }) => type.startsWith('vector') && !isReference),
  );

export async function calleeIn(
  { language, source: given }: Pick<Program, 'language' | 'source'>,
  signature: Signature,
  run: RunProgram,
): Promise<Callee | Obstacle> {
  const { functionName, parameters, returns } = signature;
  const types = [returns, ...parameters.map(({ type }) => type)];
  const nodes = NODE_KINDS.filter((kind) => types.some((type) => type.startsWith(kind)));
  const own = given.replace(/\r\n?/g, '\n');
  // Python's has to lose its indentation before its statements can be told apart.
  const { source: stripped, skippedLine } = withoutTestCode(
    isScript(language) ? surrounded(own, language, nodes) : own,
    language,
    functionName,
  );
  const source = isScript(language) ? stripped : surrounded(stripped, language, nodes);
  const entry = isScript(language) ? entryInText(source, language, functionName) : undefined;
  const layout = layoutOf(signature);
  if (entry && layout) return { language, source, entry, layout, definitions: [], skippedLine };

  const { recording, isBroken } = await brokenAlone({ language, source }, run);
  if (isBroken) return { obstacle: 'broken', recording };
  const { definitions } = recording;
  const named = isScript(language)
    ? []
    : definitions.filter(({ name }) => foldedName(name) === foldedName(functionName));
  // Of several with this name, the others are helpers with more parameters.
  for (const definition of sort(named, (one) => one.parameters.length)) {
    const typed = entryOf(definition, language);
    const places = layoutOf(signature, typed.types);
    if (places && signature.compare.includes('arguments') && takesCopy(definition, recording))
      return { obstacle: 'copy', line: definition.line };
    if (places) return { language, source, entry: typed, layout: places, definitions, skippedLine };
  }
  return { obstacle: named.length > 0 ? 'signature' : 'missing', line: named[0]?.line };
}
