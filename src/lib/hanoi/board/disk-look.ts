import { carries, type Transfer } from '../tower';
import { NUMBERED_HEIGHT, type DiskBox } from './layout';

/** The disks that matter just now. */
interface Focus {
  /** Those of the current call. */
  readonly inPlay: Transfer | undefined;
  /** Those that are moving or have just landed. */
  readonly load: Transfer | undefined;
  /** Those of the call that is selected in the tree. */
  readonly marked: Transfer | undefined;
}

export interface DiskLook {
  readonly disk: number;
  readonly state: string;
  readonly transform: string;
  readonly width: number;
  readonly height: number;
  readonly numbered: boolean;
}

function stateOf(disk: number, { inPlay, load, marked }: Focus): 'marked' | 'floor' | 'aside' | '' {
  if (marked && carries(marked, disk)) return 'marked';
  const carried = load && carries(load, disk);
  if (!carried && inPlay && disk > inPlay.largest) return 'floor';
  return marked || (!carried && inPlay && disk < inPlay.smallest) ? 'aside' : '';
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

function lookOf({ disk, x, y, width, height }: DiskBox, focus: Focus): DiskLook {
  const gap = Math.min(1.5, height / 8);
  return {
    disk,
    state: `${stateOf(disk, focus)} ${height < 7 ? 'thin' : ''}`,
    transform: `translate(${tenths(x)} ${tenths(y + gap / 2)})`,
    width: tenths(width),
    height: tenths(height - gap),
    numbered: height >= NUMBERED_HEIGHT,
  };
}

/** Below this height a disk's ends look square anyway. */
const SLIVER_HEIGHT = 4;

export interface DiskLooks {
  readonly disks: DiskLook[];
  /** Most of a very tall tower is slivers of floor. As one path, they cost next to nothing. */
  readonly slivers: string;
}

export function looksOf(boxes: readonly DiskBox[], focus: Focus): DiskLooks {
  const disks: DiskLook[] = [];
  let slivers = '';
  for (const box of boxes) {
    if (box.height < SLIVER_HEIGHT && stateOf(box.disk, focus) === 'floor') {
      const [width, height] = [tenths(box.width), tenths(box.height * 0.85)];
      slivers += `M${tenths(box.x - width / 2)} ${tenths(box.y - height / 2)}h${width}v${height}h${-width}z`;
    } else disks.push(lookOf(box, focus));
  }
  return { disks, slivers };
}
