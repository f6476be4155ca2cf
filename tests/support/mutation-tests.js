import { expect, test } from 'vitest';
import { isBaseCase } from '$lib/hanoi/diagnosis/faults';
import { findFix } from '$lib/hanoi/diagnosis/fix';
import { judgeProgram } from '$lib/hanoi/programs/judge-program';
import { runProgram } from './engines.js';
import { BASES, mutantsOf, NAMINGS, ORDERS } from './mutants.js';
import { sample } from './sample.js';

const blamed = ({ faults }) =>
  faults.map((fault) => (isBaseCase(fault) ? 'base case' : (fault.line ?? fault.row.planned.part)));

/** In full these are the slowest tests, so they are spread over files, which run side by side. */
export function testMutantsIn(languages) {
  const cases = languages.flatMap((language) =>
    Object.keys(BASES).flatMap((base) =>
      Object.keys(NAMINGS).map((naming) => [language, base, naming]),
    ),
  );

  test.each(cases)(
    'each mutant in %s (%s; %s names) solves or is diagnosed exactly',
    async (language, base, naming) => {
      const [source, spare, target] = NAMINGS[naming];
      for (const order of Object.values(ORDERS)) {
        for (const disks of [3, 4]) {
          const all = mutantsOf(BASES[base], { language, names: NAMINGS[naming], order, disks });
          for (const mutant of sample(all, 0.01, String([language, base, naming, order, disks]))) {
            const { verdict, recording, unclear } = await runProgram(language, mutant.source);
            expect(verdict === 'solved', mutant.source).toBe(mutant.solves);
            if (mutant.solves) continue;
            // A bare number that never changes may be no disk at all, so the learner is asked.
            const answers = unclear?.question === 'numbered' ? { numbered: true } : {};
            const diagnosisWith = async (roles) =>
              (await judgeProgram(recording, { roles, answers })).solver?.deciding.diagnosis;
            let diagnosis = await diagnosisWith();
            if (diagnosis?.kind === 'ask' && naming === 'meaningless') {
              const all = await Promise.all(diagnosis.candidates.map(diagnosisWith));
              const repairs = all.filter(({ faults }) => faults?.length === 1);
              expect(new Set(repairs.flatMap(blamed)).size, mutant.source).toBeGreaterThan(1);
              diagnosis = await diagnosisWith({ source, spare, target });
            }
            expect(diagnosis?.faults && blamed(diagnosis), mutant.source).toEqual([mutant.blame]);
          }
        }
      }
    },
    240_000,
  );

  test.each(languages)('in %s, nine faulty mutants in ten are offered a fix', async (language) => {
    const options = { language, names: NAMINGS.truthful, order: ORDERS['target-spare'], disks: 3 };
    const all = [...mutantsOf(BASES['one, return'], options)].filter(({ solves }) => !solves);
    const faulty = sample(all, 0.2, language);
    const unfixed = [];
    for (const { source } of faulty) {
      const fix = await findFix(await runProgram(language, source), (text) =>
        runProgram(language, text),
      );
      if (!fix) unfixed.push(source);
      else
        expect(
          (await runProgram(language, fix.source)).recording.output.trim().split('\n'),
        ).toHaveLength(7);
    }
    expect(unfixed.length, unfixed.join('\n\n')).toBeLessThan(faulty.length / 10);
  });
}
