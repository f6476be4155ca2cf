import type { Judgement } from '../reading/judge';
import { carries } from '../tower';
import { refusing, type PegsPicture } from './picture';

/** The pegs once `made` of some judged moves have been asked for. Only what really happened moves. */
export function judgedPicture(
  promised: PegsPicture,
  { move = Infinity, breach }: Judgement,
  made: number,
): PegsPicture {
  const { pegs, task, marked, load, progress } = promised;
  if (made === move && breach) return refusing(promised, breach);

  // A trusted call glides as a block only if its disks are where it promised, or set out from there.
  const isOn = (peg: number): boolean =>
    !!load &&
    pegs[peg]?.filter((disk) => carries(load, disk)).length === load.largest - load.smallest + 1;
  const kept =
    load &&
    load.largest > 0 &&
    made < move &&
    (isOn(load.to) || (progress !== undefined && isOn(load.from)));
  return kept ? promised : { pegs, task, marked };
}
