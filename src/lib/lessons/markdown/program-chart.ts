import { MEASURES, type Measure } from '$lib/hanoi/chart/measures';
import type { ProgramChart } from '$lib/lessons/figures';
import { Code } from '$lib/recording/expressions/code';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedRun } from '$lib/recording/run';
import * as parse from '$lib/settings/parsers';
import { Reader } from '$lib/settings/read';
import type { Written } from '$lib/settings/schema';
import { range, rollup, sort } from 'd3';
import type { Directives } from 'mdast-util-directive';
import { reportProblems } from './attributes';
import type { ProgramSource } from './program-source';
import type { LessonPrograms } from './programs';
import { Mistake, type LessonReport } from './report';
import { EXAMPLES } from '$lib/editor/examples';

export const PROGRAM_CHART_NAMES = ['sizes', 'versus', 'measure', 'scale', 'caption'] as const;

type Counts = Record<Measure, number>;

const MAX_SIZES = 30;
const MAX_POINTS = 500;

/** `1-10`, `1..10`, `1 to 10` or a list. */
function readSizes(text: string): number[] {
  const [, from, to] = /^\s*(\d{1,9})\s*(?:-|–|\.\.+|to)\s*(\d{1,9})\s*$/i.exec(text) ?? [];
  const sizes = to
    ? range(Number(from), Math.min(Number(to), Number(from) + MAX_SIZES) + 1)
    : sort(
        new Set(
          parse
            .positions(10n ** 9n)
            .read(text)
            ?.map(Number),
        ),
      );
  if (sizes.length >= 2 && sizes.length <= MAX_SIZES) return sizes;
  throw new Mistake(`“${text}” is not 2 to ${MAX_SIZES} sizes. Write sizes=1-10 or sizes="2,4,8".`);
}

/** What each call takes with all that is inside it. Only calls of recursive functions count. */
function countsIn(run: RecordedRun): Map<RecordedCall, Counts> {
  const { recording, roles } = run;
  if (recording.cuts.output < Infinity)
    throw new Mistake('The run is too long for its calls to be counted. Use smaller sizes.');
  const counts = new Map<RecordedCall, Counts>();
  for (const call of recording.calls.toReversed()) {
    const own = Number(
      roles.recursive.includes(roles.definitionOf(call)) && roles.roleOf(call) !== 'passing',
    );
    const total = { calls: own, depth: own, moves: Number(run.stepOf(call).effects) };
    for (const inner of call.calls) {
      const { calls = 0, depth = 0 } = counts.get(inner) ?? {};
      total.calls += calls;
      total.depth = Math.max(total.depth, own + depth);
    }
    counts.set(call, total);
  }
  return counts;
}

/** The costliest call of each size in one run. */
function countsBySize(run: RecordedRun): Map<number, Counts> {
  const [definition] = run.roles.recursive;
  const sized = [...countsIn(run)].flatMap(([call, counts]) => {
    const size = call.definition === definition ? run.reading.sizeOf?.(call) : undefined;
    return size === undefined ? [] : [{ size, counts }];
  });
  const most = (all: typeof sized, measure: Measure): number =>
    all.reduce((one, { counts }) => Math.max(one, counts[measure]), 0);
  const bySize = rollup(
    sized,
    (all) => ({ calls: most(all, 'calls'), depth: most(all, 'depth'), moves: most(all, 'moves') }),
    ({ size }) => size,
  );
  if (bySize.size >= 2 && bySize.size <= MAX_POINTS) return bySize;
  throw new Mistake(
    'The sizes of this program’s calls cannot be told from one run. Let it read its size as input, and add sizes=1-10.',
  );
}

export async function chartOf(
  first: ProgramSource,
  written: Written,
  node: Directives,
  programs: LessonPrograms,
  report: LessonReport,
): Promise<ProgramChart> {
  const { versus, sizes: listed, caption = '' } = written;
  const reader = new Reader(written);
  const measures = reader.read('measure', parse.anyOf(MEASURES)) ?? ['calls'];
  const isLog = reader.read('scale', parse.oneOf(['log', 'linear'])) === 'log';
  reportProblems(node, reader.problems, report);
  const sources = [first];
  if (versus !== undefined) {
    const isExample = written.example !== undefined && parse.oneOf(EXAMPLES).read(versus);
    sources.push(isExample ? programs.example(versus, written.code) : programs.sourceNamed(versus));
  }

  const runOf = async (source: ProgramSource): Promise<RecordedRun> =>
    (await programs.record(source, node)).shown.run;
  async function countsOf(source: ProgramSource): Promise<[RecordedRun, Map<number, Counts>]> {
    if (listed === undefined) {
      const input = source.program.input || first.program.input;
      const run = await runOf({ ...source, program: { ...source.program, input } });
      return [run, countsBySize(run)];
    }
    const template = /\{n\}/.test(first.program.input) ? first.program.input : '{n}\n';
    const [runs, bySize]: [RecordedRun[], Map<number, Counts>] = [[], new Map()];
    for (const size of readSizes(listed)) {
      const input = template.replaceAll('{n}', `${size}`);
      const run = await runOf({ ...source, program: { ...source.program, input } });
      const [main] = run.recording.calls;
      bySize.set(size, (main && countsIn(run).get(main)) ?? { calls: 0, depth: 0, moves: 0 });
      runs.push(run);
    }
    const [one] = runs as [RecordedRun];
    if (
      runs.every(
        ({ recording }) =>
          recording.time === one.recording.time && recording.output === one.recording.output,
      )
    )
      throw new Mistake(
        'The program does the same at every size. With sizes, it has to read its size as input.',
      );
    return [runs.at(-1) ?? one, bySize];
  }

  const counted: { title: string; bySize: Map<number, Counts> }[] = [];
  for (const source of sources) {
    const [run, bySize] = await countsOf(source);
    if (measures.includes('moves') && run.size.effects === 0n)
      throw new Mistake('This program makes no moves. Use measure=calls or depth.');
    if (new Code(run.recording, run.roles).hasHiddenCache)
      report.warn(
        node,
        'A call that @cache answers never reaches the function, so the chart does not count it.',
      );
    // One run's sizes are those of its most called function, which the chart therefore names.
    const names = [source.name, run.roles.recursive[0]?.name];
    counted.push({
      title: (sources.length > 1 ? names : names.toReversed()).find(Boolean) ?? '',
      bySize,
    });
  }
  const sizes = sort(new Set(counted.flatMap(({ bySize }) => [...bySize.keys()])));
  const charts = measures.map((measure) => ({
    measure,
    series: counted.map(({ title, bySize }) => ({
      title,
      values: sizes.map((size) => bySize.get(size)?.[measure] ?? null),
    })),
  }));
  return { sizes, charts, isLog, isOneRun: listed === undefined, caption };
}
