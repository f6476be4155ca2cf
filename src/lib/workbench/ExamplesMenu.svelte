<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import { EXAMPLES, type Example } from '$lib/editor/examples';
  import type { WorkbenchWords } from './words';
  import type { Copy } from './saved-programs.svelte';

  interface Props {
    words: WorkbenchWords;
    copies: readonly Copy[];
    onexample: (name: Example) => void;
    oncopy: (key: string) => void;
  }

  let { words, copies, onexample, oncopy }: Props = $props();
  const { bench } = $derived(words);
  const times = $derived(
    new Intl.DateTimeFormat(words.tag, {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    }),
  );

  const exampleNamed = (name?: string): Example | undefined =>
    EXAMPLES.find((known) => known === name);

  function labelOf({ origin: { kind, name = '' }, language, time }: Copy): string {
    const example = kind === 'example' && exampleNamed(name);
    const title = example
      ? bench.examples[example]
      : name || bench.origins[kind === 'link' ? kind : 'draft'];
    return bench.copy(title, words.code.languages[language], times.format(time));
  }

  function choose(value: string): void {
    const example = exampleNamed(value);
    if (example) onexample(example);
    else oncopy(value);
  }
</script>

<Choice
  quiet
  label={bench.example}
  value=""
  options={[
    ['', bench.example],
    ...copies.map((copy) => [copy.key, labelOf(copy)] as const),
    ...EXAMPLES.map((name) => [name, bench.examples[name]] as const),
  ]}
  onchoose={choose}
/>
