import { closeUp } from '$lib/ui/phrases/zh';

export function peg(name: string): string {
  if (name.endsWith('柱')) return name;
  return /^\d+$/.test(name) ? `${name} 号柱` : closeUp(`${name} 柱`);
}

export const disks = (n: number): string => `${n} 个盘`;

export const theSmaller = (n: number): string => (n === 1 ? '较小的那个盘' : `较小的 ${disks(n)}`);

export const nowFloor = (disk: number): string => `${disk} 号盘已经到位，可以当作地面`;
