import type { Board, CallLabel, EffectLabel, IconPart } from '$lib/player/board';
import { range } from 'd3';
import { actionOf } from '../player/narrate';
import {
  NO_TOWER,
  transferOf,
  type DiskMove,
  type HanoiCall,
  type HanoiMoment,
  type Move,
  type Pegs,
  type Task,
} from '../tower';
import Bits from './Bits.svelte';
import { colourOf } from '$lib/ui/colours';
import PegsPanel from './PegsPanel.svelte';
import { routesFor, type RouteTexts } from './routes';
import type { PegsView } from './view';

const ICON_DISKS = 4;

/** A small tower: its stand, and then its disks. */
function iconOf(call: HanoiCall): IconPart[] {
  const count = Math.min(call.task.n, ICON_DISKS);
  if (count === 0) return [];
  const floor = Math.max(7, count * 2);
  const disks = range(count).map((index) => {
    const half = 1 + 1.5 * (count - index);
    const path = `M${-half},${floor - 2 - 4 * index}h${2 * half}`;
    return { path, colour: colourOf(transferOf(call).largest - index).fill };
  });
  return [{ path: `M-9,${floor + 0.5}h18M0,${floor}V${-floor}` }, ...disks];
}

export class PegsBoard implements Board<Task, DiskMove> {
  readonly kind = 'pegs';
  readonly Picture = PegsPanel;
  readonly title: string;
  readonly insteadOfTree: Board['insteadOfTree'];
  private readonly routes: RouteTexts;

  constructor(readonly view: PegsView) {
    this.title = view.words.panels.board;
    this.insteadOfTree = { title: view.words.bits.title, Picture: Bits };
    this.routes = routesFor(view.names);
  }

  state({ position }: HanoiMoment): { name: null; value: Pegs; part: null } {
    return { name: null, value: this.view.pegsAt(position).map((disks) => [...disks]), part: null };
  }

  callLabel(call: HanoiCall): CallLabel | undefined {
    if (call.task === NO_TOWER) return undefined;
    const { words, names } = this.view;
    const { n } = call.task;
    const [route, short] = this.routes(call);
    const disks = words.tree.disks(n);
    // The icon says how many disks there are, as long as they can be counted at a glance.
    const terse = n > 0 && n < ICON_DISKS ? short : `${n}: ${short}`;
    return {
      description: words.tree.call(actionOf(call, names), call.effects),
      wordings: [`${disks} ${route}`, `${disks} ${short}`, terse, `${n}`],
      crumb: `${disks} ${short}`,
      icon: iconOf(call),
    };
  }

  effectLabel(move: Move): EffectLabel {
    const { words, names } = this.view;
    return {
      description: words.tree.move(actionOf(move, names), move.effectsBefore + 1n),
      text: `${move.disk || '?'}`,
      captions: this.routes(move),
      share: 0.42 + 0.145 * move.disk,
      ...colourOf(move.disk),
    };
  }
}
