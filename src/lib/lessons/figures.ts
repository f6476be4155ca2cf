import * as parsePuzzle from '$lib/hanoi/settings/parsers';
import * as parse from '$lib/settings/parsers';
import { Reader } from '$lib/settings/read';
import { readSettings, type SolverSettings } from '$lib/hanoi/settings';
import type { Problem } from '$lib/settings/schema';
import { MEASURES, type Measure } from '$lib/hanoi/chart/measures';

// The settings of the two still figures. They are checked when a lesson is built, and read again in its page.

export const STORYBOARD_NAMES = ['disks', 'solver', 'pegs', 'from', 'to', 'caption'] as const;
export const CHART_NAMES = ['disks', 'solver', 'versus', 'measure', 'scale', 'caption'] as const;

type Written<Names extends readonly string[]> = Partial<Record<Names[number], string>>;

export interface StoryboardSettings {
  readonly settings: SolverSettings;
  /** For n disks: drawn as two, the upper one a block. */
  readonly general: boolean;
  readonly problems: readonly Problem[];
}

/** More would be too thin to see in so small a picture. */
const SIZES = ['1', '2', '3', '4', '5', '6', '7', '8'];
const WITH_STORY = ['classic', 'zero-base', 'shuttle', 'adjacent', 'cyclic'];

export function readStoryboard(written: Written<typeof STORYBOARD_NAMES>): StoryboardSettings {
  const reader = new Reader(written);
  const size = reader.read('disks', parse.oneOf(['n', ...SIZES])) ?? 'n';
  const general = size === 'n';
  // How many disks four pegs park is no simple function of n.
  const solver = reader.read(
    'solver',
    parse.oneOf([...WITH_STORY, ...(general ? [] : ['four-pegs'])]),
  );
  const { settings, problems } = readSettings({ ...written, solver, disks: general ? '2' : size });
  return { settings, general, problems: [...reader.problems, ...problems] };
}

export interface ChartSettings {
  readonly sides: SolverSettings[];
  readonly measures: readonly Measure[];
  readonly linear: boolean;
  readonly problems: readonly Problem[];
}

/** A program's counts, as they were taken when the lesson was built. */
export interface ProgramChart {
  readonly sizes: readonly number[];
  readonly charts: readonly {
    readonly measure: Measure;
    /** A value is null at a size that the run has no call of. */
    readonly series: readonly {
      readonly title: string;
      readonly values: readonly (number | null)[];
    }[];
  }[];
  readonly isLog: boolean;
  /** The sizes are those of one run's calls, and not of a run each. */
  readonly isOneRun: boolean;
  readonly caption: string;
}

/** Beyond this a straight scale shows a flat line and one leap. */
const MAX_LINEAR_DISKS = 10;

export function readChart(written: Written<typeof CHART_NAMES>): ChartSettings {
  const reader = new Reader(written);
  const linear = reader.read('scale', parse.oneOf(['log', 'linear'])) === 'linear';
  const disks = linear
    ? reader.read('disks', parse.between(0, MAX_LINEAR_DISKS))?.toString()
    : written.disks;
  const first = readSettings({
    disks: disks ?? '10',
    solver: written.solver,
    caption: written.caption,
  });
  const versus = reader.read('versus', parsePuzzle.solver);
  const second = versus && readSettings({ disks: `${first.settings.disks}`, solver: versus.name });
  return {
    sides: second ? [first.settings, second.settings] : [first.settings],
    measures: reader.read('measure', parse.anyOf(MEASURES)) ?? ['moves'],
    linear,
    problems: [...reader.problems, ...first.problems],
  };
}
