import { disks } from '$lib/hanoi/words/en/phrases';

export const bug = {
  round: (index: number, count: number): string => `Bug ${index} of ${count}`,
  task: (n: number, from: string, to: string): string =>
    `This function should move ${disks(n)} from ${from} to ${to}, but it has one bug.`,
  how: 'Run it until it breaks, then pick the line that is to blame. If something is missing, pick a line next to the gap.',
  run: 'Run',
  mend: 'Run it mended',

  faults: {
    clearToTarget:
      'Spare and target are swapped. This call should clear the smaller tower to the spare, but sends it to the target, where it blocks the largest disk.',
    rebuildFromSource:
      'Source and spare are swapped. The smaller tower is waiting on the spare, but this call looks for it on the source.',
    largestToSpare:
      'It names the wrong peg. The largest disk belongs on the target; the spare is where the smaller tower has just gone.',
    baseToSpare:
      'It names the wrong peg. The base case has to keep the same promise as any other call, and take its disk to the target.',
    noRebuild:
      'The second call is missing. After the largest disk has moved, nothing brings the smaller tower over from the spare.',
    noClear:
      'The first call is missing. Nothing takes the smaller tower off the largest disk before it has to move.',
    noBase:
      'The base case is missing. Every call starts with another call, so n falls past 1 and 0, and no disk ever moves.',
    shuttle:
      'This is the shuttle, left unfinished: it carries the smaller tower back to the source, and stops. It needs one more call, or this one should go straight to the target.',
  },

  /** By the tag of the line that was wrongly blamed. */
  notBuggy: {
    hanoi: 'That line only names the parameters, and all four are there.',
    base: 'That line is right: one disk goes straight from source to target. If the run broke here, an earlier line sent it the wrong pegs, or left the disks in the wrong place.',
    clear:
      'That line is right: it clears the smaller tower to the spare. Hold the others against the plan.',
    largest:
      'That line is right: the largest disk goes from source to target. If the run broke here, ask which line should have cleared its way.',
    rebuild:
      'That line is right: it brings the smaller tower from the spare to the target. Hold the others against the plan.',
    other:
      'Nothing is wrong there. The plan is: smaller tower to the spare, largest disk to the target, smaller tower on top.',
  },
};
