import { counted } from '$lib/ui/phrases/en';

export const disks = (n: number): string => counted(n, 'disk');

/** "the disk" or "the 3 disks". */
export const theDisks = (n: number): string => (n === 1 ? 'the disk' : `the ${n} disks`);

/** "the smaller disk" or "the 3 smaller disks". */
export const theSmaller = (n: number): string =>
  n === 1 ? 'the smaller disk' : `the ${n} smaller disks`;

export const nowFloor = (disk: number): string => `Disk ${disk} is in place, and just floor now`;

export const go = (n: number): string => (n === 1 ? 'goes' : 'go');
