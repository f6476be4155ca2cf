import { ENGINES } from '$lib/engines/languages';
import { packedName } from '$lib/engines/stored/packed';
import { BOARD_KINDS } from '$lib/settings/schema';
import type { Root } from 'mdast';
import { box } from './box';
import { challengeNodesIn, readChallenges } from './challenge-source';
import type { LessonPrograms } from './programs';
import type { LessonReport } from './report';

/** Turns each challenge into its slot, without its hidden cases. */
export async function placeChallenges(
  tree: Root,
  text: string,
  programs: LessonPrograms,
  report: LessonReport,
): Promise<void> {
  const nodes = challengeNodesIn(tree);
  const found = await readChallenges(
    nodes,
    text,
    (program) => programs.recordingOf(program),
    report,
  );
  for (const node of nodes) [node.children, node.data] = [[], {}];
  for (const { node, challenge, shown, prompt, code } of found) {
    const { name, solution, languages } = challenge;
    const json = JSON.stringify({ ...challenge, cases: shown }).replaceAll('<', '\\u003c');
    const script = {
      ...box({}, []),
      data: {
        hName: 'script',
        hProperties: { type: 'application/json' },
        hChildren: [{ type: 'text' as const, value: json }],
      },
    };
    node.data = {
      hName: 'div',
      hProperties: {
        dataChallenge: name,
        dataCode: code,
        dataLanguages: prompt ? undefined : languages.join(),
      },
    };
    if (prompt) node.children = [box({}, prompt), script];

    // A learner's program may suit any board.
    const engines = [solution.language, ...languages].flatMap((language) => [
      ENGINES[language].script,
      ...ENGINES[language].others,
    ]);
    for (const part of ['challenges', ...BOARD_KINDS]) programs.scripts.add(`towerstep-${part}.js`);
    for (const file of ['editor.js', ...engines]) programs.scripts.add(packedName(file));
  }
}
