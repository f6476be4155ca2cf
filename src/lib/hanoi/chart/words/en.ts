import { disks } from '$lib/hanoi/words/en/phrases';

export const en = {
  measures: { moves: 'Moves', calls: 'Total calls', depth: 'Deepest stack' },
  axis: 'disks',
  chart: (measure: string, most: number): string =>
    `${measure} for 1 to ${disks(most)}. The table below has the numbers.`,
};
