<script lang="ts">
  import type { ProgramChart } from '$lib/lessons/figures';
  import Charts from '$lib/ui/chart/Charts.svelte';
  import type { LessonWords } from '../words';

  let { words, counts }: { words: LessonWords; counts: ProgramChart } = $props();

  const say = $derived(words.lesson.chart);
  const { sizes, charts, isLog, isOneRun, caption } = $derived(counts);
</script>

<Charts
  {words}
  charts={charts.map(({ measure, series }) => ({
    title: say.measures[measure],
    description: say.describe(say.measures[measure]),
    log: isLog && measure !== 'depth',
    series,
  }))}
  {sizes}
  axis={isOneRun ? say.sizeInRun : say.size}
  caption={isOneRun ? `${caption} ${say.oneRun}` : caption}
/>
