import { askAbout, PROGRAM_QUESTIONS, questionsIn } from '$lib/exercises/predict/program/questions';
import { MAX_SEED } from '$lib/exercises/settings';
import { schemaOf, type ShownRecording } from '$lib/player/recorded/shown';
import * as parse from '$lib/settings/parsers';
import { Reader } from '$lib/settings/read';
import { COMMON_NAMES, type Written } from '$lib/settings/schema';
import { viewAt } from '$lib/settings/view';
import { givenIn, queryOf } from '$lib/settings/write';
import { stopsFrom } from '$lib/trace/cursor';
import { entryOf } from '$lib/trace/run';
import { trustBelow } from '$lib/trace/trust';
import { fragmentOf } from '$lib/workbench/work';
import type { Root } from 'mdast';
import type { ContainerDirective, Directives, LeafDirective } from 'mdast-util-directive';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { attributesOf, reportProblems } from './attributes';
import { listingOf } from './listing';
import { LEAF_DIRECTIVES, LISTING } from './names';
import { isEnded } from './parse';
import { chartOf, PROGRAM_CHART_NAMES } from './program-chart';
import { callAt, patternsIn, POINTING_NAMES, withPositions } from './program-view';
import { PROGRAM_NAMES, type LessonPrograms } from './programs';
import { Mistake, type LessonReport } from './report';

type Figure = LeafDirective | ContainerDirective;
type Place = (
  shown: ShownRecording,
  written: Written,
  node: Figure,
  report: LessonReport,
) => Written;

const MAX_STATES = 9;
const BOARD_NAMES = ['board', 'show', 'caption'] as const;

const NAMES = {
  player: [...COMMON_NAMES, ...POINTING_NAMES],
  storyboard: [...BOARD_NAMES, 'call'],
  exercise: [...BOARD_NAMES, 'kind', 'call', 'only', 'seed'],
  chart: PROGRAM_CHART_NAMES,
  listing: ['function'],
};

/** A call's own steps, with each call that it makes taken on trust. */
const storyboard: Place = (shown, { call: pattern = 'first call', ...written }, node, report) => {
  const { run } = shown;
  const call = callAt(shown, pattern, node, report);
  if (!call) return written;
  const start = { position: entryOf(call), trust: trustBelow(call.level) };
  const states: bigint[] = [];
  for (const cursor of stopsFrom(run, start, 'all', call.end < run.stop ? call.end : run.stop)) {
    if (states.push(viewAt(run, cursor).at ?? 0n) > MAX_STATES)
      throw new Mistake(
        `This call has more than ${MAX_STATES} states, which is all that a storyboard holds. Choose a smaller one with call="…".`,
      );
  }
  return { ...written, depth: `${call.level}`, states: states.join() };
};

const exercise: Place = (shown, { call, kind, ...written }, node, report) => {
  const { run } = shown;
  const reader = new Reader<string>({ ...written, kind });
  reader.read('kind', parse.oneOf(['predict']));
  reader.read('seed', parse.whole(MAX_SEED));
  const only = reader.read('only', parse.anyOf(PROGRAM_QUESTIONS)) ?? PROGRAM_QUESTIONS;
  reportProblems(node, reader.problems, report);
  const calls = patternsIn(call).flatMap((pattern) => {
    const step = callAt(shown, pattern, node, report);
    const own = step && run.callOf(step);
    if (own && !only.some((name) => askAbout(run, own, name)))
      throw new Mistake(
        `There is nothing to ask about “${pattern.trim()}”: a question needs a call of a recursive function, and other calls to choose among.`,
      );
    return own?.number ?? [];
  });
  if (call === undefined && questionsIn(run, only, [], 0).length === 0)
    throw new Mistake(
      'There is nothing to ask about this run. Predict needs a recursive function that is called in several ways, or returns several things.',
    );
  return { ...written, only: only.join(), calls: calls.join() || undefined };
};

const PLACES = { player: withPositions, storyboard, exercise };

function hasProgram(node: Directives): node is Figure {
  if (node.name.toLowerCase() === LISTING) return node.type !== 'textDirective';
  if (!LEAF_DIRECTIVES.some((name) => name === node.name.toLowerCase())) return false;
  const isNamed = Object.keys(node.attributes ?? {}).some((key) =>
    /^(program|example)$/i.test(key),
  );
  return node.type === 'containerDirective' || (node.type === 'leafDirective' && isNamed);
}

/** In `:::player[A caption]`, the label is the first child. */
function takeLabel(node: Figure): string | undefined {
  if (node.type === 'leafDirective') return toString(node) || undefined;
  const [first] = node.children;
  return first?.data && 'directiveLabel' in first.data
    ? toString(node.children.shift())
    : undefined;
}

export interface ProgramContext {
  readonly text: string;
  readonly programs: LessonPrograms;
  /** Where the site is, if that is known. */
  readonly site: string | undefined;
  readonly lang: string;
  readonly report: LessonReport;
}

async function place(
  node: Figure,
  { text, programs, site, lang, report }: ProgramContext,
): Promise<ShownRecording | undefined> {
  const kind = node.name as keyof typeof NAMES;
  if (node.type === 'containerDirective' && !isEnded(node, text))
    throw new Mistake(
      `This :::${kind} is never ended. Put ::: on a line after its program, or write ::${kind}{…} with two colons if it has none.`,
    );
  const given: Written = {
    caption: takeLabel(node),
    ...attributesOf(node, [...PROGRAM_NAMES, ...NAMES[kind]], report),
  };
  if (node.type === 'leafDirective' && (given.program ?? given.example) === undefined)
    throw new Mistake('Say which program, with program= or example=.');
  const source = programs.sourceOf(node, given);
  if (kind === 'chart') {
    const chart = await chartOf(source, given, node, programs, report);
    node.data = {
      hName: 'div',
      hProperties: { dataChart: '', dataCounts: JSON.stringify(chart) },
      hChildren: [],
    };
    return undefined;
  }

  const recorded = await programs.record(source, node, given.fails);
  if (kind === LISTING) {
    const code = { ...listingOf(recorded.shown.run, given.function), position: node.position };
    Object.assign(node, { data: { hName: 'div' }, children: [code] });
    return undefined;
  }
  programs.carry(recorded);
  const { shown, file } = recorded;
  const own = givenIn(given).filter(([name]) => !PROGRAM_NAMES.some((other) => other === name));
  const written = PLACES[kind](shown, Object.fromEntries(own), node, report);
  reportProblems(node, schemaOf(shown).read(written).problems, report);
  const edit = site && `${site}code/${queryOf({ lang })}${fragmentOf(source.program)}`;
  node.data = {
    hName: kind === 'player' ? 'towerstep-player' : 'div',
    hProperties:
      kind === 'player'
        ? { ...written, edit }
        : { [kind === 'exercise' ? 'dataPredict' : 'dataStoryboard']: queryOf(written).slice(1) },
    hChildren: [
      {
        type: 'element',
        tagName: 'script',
        properties: { type: 'application/json' },
        children: [{ type: 'text', value: file }],
      },
    ],
  };
  return shown;
}

/** Runs the programs of a lesson's directives, and gives each directive's. One with a mistake has none. */
export async function placePrograms(
  tree: Root,
  context: ProgramContext,
): Promise<Map<Directives, ShownRecording | undefined>> {
  const nodes: Figure[] = [];
  visit(tree, (node) => {
    if ('attributes' in node && !node.data && hasProgram(node)) nodes.push(node);
  });
  const placed = new Map<Directives, ShownRecording | undefined>();
  for (const node of nodes) {
    node.name = node.name.toLowerCase();
    try {
      placed.set(node, await place(node, context));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      context.report.error(node, error.message);
      placed.set(node, undefined);
    }
    if (node.name !== LISTING || !node.data) node.children = [];
  }
  return placed;
}
