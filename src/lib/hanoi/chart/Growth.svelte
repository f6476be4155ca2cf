<script lang="ts">
  import { chartWordsFor } from './words';
  import { taskOf, type SolverSettings } from '../settings';
  import type { HanoiWords } from '../words';
  import { storyOf } from '../player/narrate';
  import Charts from '$lib/ui/chart/Charts.svelte';
  import { range } from 'd3';

  import { MEASURES, type Measure } from './measures';

  interface Props {
    words: HanoiWords;
    sides: SolverSettings[];
    measures?: readonly Measure[];
    /** A straight scale, even for counts that double. */
    linear?: boolean;
  }

  let { words, sides, measures = MEASURES, linear = false }: Props = $props();
  const say = $derived(chartWordsFor(words.tag));

  const disks = $derived(sides[0]?.disks ?? 0);
  const counts = $derived(range(1, Math.max(disks, 10) + 1));
  const series = $derived(
    sides.map((settings) => ({
      title: storyOf(words, settings.solver).title,
      sizes: counts.map((n) => {
        const { effects, ...others } = settings.solver.solve({ ...taskOf(settings), n }).size;
        return { moves: effects, ...others };
      }),
    })),
  );
</script>

<Charts
  {words}
  charts={measures.map((measure) => ({
    title: say.measures[measure],
    description: say.chart(say.measures[measure], counts.length),
    log: !linear && measure !== 'depth',
    series: series.map(({ title, sizes }) => ({
      title,
      values: sizes.map((size) => size[measure]),
    })),
  }))}
  sizes={counts}
  axis={say.axis}
  column={words.controls.disks}
  marked={disks}
  caption={sides[0]?.caption}
/>
