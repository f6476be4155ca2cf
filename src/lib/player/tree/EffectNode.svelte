<script lang="ts">
  import { CAPTION_DROP, EFFECT_HEIGHT, type Status } from '../layout/tree';
  import type { EffectFigure } from './figures';

  let { figure, status }: { figure: EffectFigure; status: Status } = $props();
</script>

<rect
  class={status}
  x={-figure.width / 2}
  y={-EFFECT_HEIGHT / 2}
  width={figure.width}
  height={EFFECT_HEIGHT}
  rx={EFFECT_HEIGHT / 2}
  fill={figure.fill}
/>
<text class="chip {status}" fill={figure.ink}>{figure.text}</text>
<text class="caption {status}" y={CAPTION_DROP}>{figure.caption}</text>

<style>
  rect {
    stroke: var(--outline);
  }
  rect.current {
    stroke: var(--accent);
    stroke-width: 3;
  }
  rect.future {
    fill-opacity: 0.14;
    stroke-dasharray: 3 3;
  }
  .chip {
    font-weight: 700;
  }
  .future.chip {
    fill: var(--text);
  }
  .caption {
    fill: var(--muted);
  }
  .current.caption {
    fill: var(--accent);
    font-weight: 700;
  }
</style>
