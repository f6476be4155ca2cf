<script lang="ts">
  import type { Size } from '$lib/ui/size';
  import { textWidth } from '../layout/text';
  import { keepingUnchanged } from '../unchanged';
  import { TAG_HEIGHT, type Shape } from './shapes';
  import { slotKeeper } from './slots';

  interface Props {
    kind: string;
    description: string;
    shapes: readonly Shape[];
    size: Size;
    /** How long a shape takes to get to its new place. */
    glideMs: number;
    /** For this change, it gets there at once. */
    isHurried?: boolean;
  }

  let { kind, description, shapes, size, glideMs, isHurried = false }: Props = $props();
  const id = $props.id();
  const unchanged = keepingUnchanged<Shape>(({ key }) => key);
  const drawn = $derived(unchanged(shapes));
  const slotsOf = slotKeeper();
  const slots = $derived(slotsOf(drawn, isHurried || glideMs === 0));
  const at = (x: number, y: number): string => `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
</script>

<svg
  viewBox="0 0 {size.width} {size.height}"
  role="img"
  aria-label={description}
  data-picture={kind}
  class={{ glides: glideMs > 0 && !isHurried }}
  style:--glide="{glideMs}ms"
>
  <marker {id} viewBox="0 0 10 10" refX="8" refY="5" markerWidth="5" markerHeight="5" orient="auto">
    <path d="M1 1L9 5L1 9Z" fill="context-stroke" />
  </marker>
  {#each drawn as shape (slots.get(shape))}
    {#if shape.kind === 'box'}
      {const { x, y, width, height, tone, colour } = $derived(shape)}
      {const own = $derived(tone === 'floor' || tone === 'faint' ? undefined : colour)}
      <g class="box {tone}" style:transform={at(x + width / 2, y + height)}>
        <rect
          x={-width / 2}
          y={-height}
          {width}
          {height}
          rx={shape.radius ?? 6}
          style:fill={own?.fill}
        />
        {#if shape.text}
          <text
            y={shape.isTextLow ? -12 : -height / 2}
            font-size={shape.fontSize}
            style:fill={own?.ink}
          >
            {shape.text}
          </text>
        {/if}
      </g>
    {:else if shape.kind === 'text'}
      <!-- Text that is moved by its own transform is laid out again. -->
      <g style:transform={at(shape.x, shape.y)}>
        <text
          class={['text', shape.tone, shape.isCode && 'code']}
          text-anchor={shape.anchor}
          font-size={shape.fontSize}
        >
          {shape.text}
        </text>
      </g>
    {:else if shape.kind === 'path'}
      <path
        class={[
          'path',
          shape.tone,
          { filled: shape.isFilled, dashed: shape.isDashed, traced: shape.isTraced },
        ]}
        d={shape.d}
        pathLength={shape.isTraced ? 1 : undefined}
        stroke-width={shape.width ?? 2}
        marker-end={shape.hasArrow ? `url(#${id})` : undefined}
        style:--tone={shape.colour}
      />
    {:else if shape.kind === 'tag'}
      {const width = $derived(textWidth(shape.text) + 16)}
      <g class="tag" data-tag={shape.text} style:transform={at(shape.x, shape.y)}>
        <rect x={-width / 2} y={-TAG_HEIGHT / 2} {width} height={TAG_HEIGHT} rx={TAG_HEIGHT / 2} />
        <text>{shape.text}</text>
      </g>
    {:else}
      {const { x, y, width, height, text } = $derived(shape)}
      {const pill = $derived(textWidth(text) + 36)}
      {const left = $derived(Math.max(2, Math.min(x + 6, size.width - pill - 2)))}
      <g class="bundle" data-bundle>
        <rect class="outline" {x} {y} {width} {height} rx="10" />
        {#if text}
          <g
            transform="translate({left} {Math.max(
              shape.isLabelBelow ? y + height : y,
              TAG_HEIGHT / 2 + 1,
            )})"
          >
            <rect y={-TAG_HEIGHT / 2} width={pill} height={TAG_HEIGHT} rx={TAG_HEIGHT / 2} />
            <path d="M9 4.5h11l-5.5-10Z" />
            <text x="26" text-anchor="start">{text}</text>
          </g>
        {/if}
      </g>
    {/if}
  {/each}
</svg>

<style>
  .glides > g {
    transition: var(--glide) ease-in-out;
    transition-property: transform, opacity;
    @starting-style {
      opacity: 0;
    }
  }
  .glides .box > * {
    transition: var(--glide) ease-in-out;
    transition-property: fill, x, y, width, height;
  }
  .glides .path {
    transition: var(--glide) ease-in-out;
    transition-property: d, stroke;
  }
  .glides .traced {
    animation: trace var(--glide) linear;
  }
  @keyframes trace {
    from {
      stroke-dasharray: 0 1;
    }
    to {
      stroke-dasharray: 1 1;
    }
  }

  .own {
    --tone: var(--text);
  }
  .plain {
    --tone: var(--muted);
  }
  .floor {
    --tone: var(--floor);
  }
  .faint,
  .shaded {
    --tone: var(--border);
  }
  .empty {
    --tone: var(--shade);
  }
  .accent,
  .changed {
    --tone: var(--accent);
  }
  .undone {
    --tone: var(--wrong);
  }

  .box rect {
    fill: var(--soft);
    stroke: var(--outline);
  }
  .box text {
    fill: var(--text);
    font-weight: 700;
  }
  .box.floor rect {
    fill: var(--floor);
  }
  .box.empty rect,
  .box.shaded rect {
    fill: color-mix(in srgb, var(--tone) 60%, var(--surface));
    stroke: none;
  }
  .box.plain rect {
    fill: var(--soft);
    stroke: none;
  }
  .box.faint rect {
    fill: transparent;
    stroke: var(--line);
    stroke-dasharray: 4 3;
  }
  .box.faint text,
  .box.empty text,
  .box.shaded text {
    fill: var(--muted);
    font-weight: 400;
  }
  .box.changed rect,
  .box.accent rect,
  .box.undone rect {
    stroke: var(--tone);
    stroke-width: 3;
  }
  .box.accent rect {
    fill: transparent;
  }
  .box.undone rect {
    fill: transparent;
    stroke-dasharray: 5 4;
  }

  .text {
    fill: var(--tone);
    white-space: pre;
  }
  .text.floor {
    fill: var(--muted);
  }
  .text.faint {
    fill: var(--line);
  }
  .text.accent,
  .text.changed {
    font-weight: 600;
  }
  .code {
    font-family: var(--mono);
    font-variant-ligatures: none;
  }

  .path {
    fill: none;
    stroke: var(--tone);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .filled {
    fill: var(--tone);
    stroke: none;
  }
  .dashed {
    stroke-dasharray: 4 5;
  }

  .tag rect {
    fill: var(--soft);
  }
  .tag text {
    fill: var(--accent);
    font-weight: 600;
  }
  .bundle rect {
    fill: var(--accent);
  }
  .bundle .outline {
    fill-opacity: 0.07;
    stroke: var(--accent);
    stroke-width: 2;
  }
  .bundle path {
    fill: none;
    stroke: var(--on-accent);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .bundle text {
    fill: var(--on-accent);
    font-weight: 600;
  }
</style>
