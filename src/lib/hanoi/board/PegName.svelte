<script lang="ts">
  import { NAME_PX, ROLE_WIDTH } from './layout';
  import { textWidth, truncate } from '$lib/player/layout/text';

  interface Props {
    name: string;
    /** Its role in the current call. */
    role: string | undefined;
    x: number;
    y: number;
    room: number;
    twoLines: boolean;
  }

  let { name, role, x, y, room, twoLines }: Props = $props();
  const roleWidth = $derived(Math.min(ROLE_WIDTH, room));
  const nameWidth = $derived(textWidth(name, NAME_PX));
</script>

<text class="name" x={twoLines || !role ? x : x - ROLE_WIDTH / 2 - 3} {y} font-size={NAME_PX}>
  {name}
</text>
{#if role}
  <g
    data-role
    transform="translate({twoLines ? x : x + nameWidth / 2 + 3} {twoLines ? y + 21 : y})"
  >
    <rect x={-roleWidth / 2} y="-11" width={roleWidth} height="22" rx="11" />
    <text>{truncate(role, roleWidth)}</text>
  </g>
{/if}

<style>
  .name {
    fill: var(--text);
    font-weight: 700;
  }
  rect {
    fill: var(--soft);
  }
  g text {
    fill: var(--accent);
    font-weight: 600;
  }
</style>
