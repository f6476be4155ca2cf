import { brief, exact } from '$lib/ui/numbers';
import { counted } from '$lib/ui/phrases/en';
import { disks } from './phrases';
import type { NamedStep } from '../story';

export const player = {
  name: 'Tower of Hanoi player',
  panels: {
    board: 'Pegs',
  },
  pegs: {
    goal: (target: string): string =>
      `Goal: every disk to ${target}. One at a time, never onto a smaller one.`,
    rules: 'One disk at a time, never onto a smaller one.',
    terseGoal: (target: string): string => `All to ${target}, one by one, never on a smaller disk.`,
    roles: { source: 'source', spare: 'spare', target: 'target' },
    bundle: (moves: bigint): string =>
      moves === 1n ? '1 move, taken on trust' : `${brief(moves)} legal moves, shown as one`,
    refused: 'not allowed',
    disk: (disk: number): string => `disk ${disk}`,
    describe: (name: string, role: string | undefined, held: readonly number[]): string =>
      `Peg ${name}${role ? `, the ${role}` : ''}: ${held.length === 0 ? 'empty' : `from the bottom, ${held.length === 1 ? 'disk' : 'disks'} ${held.join(', ')}`}.`,
  },
  tree: {
    noCall: 'No disks, so no call.',
    disks,
    call: ({ n, from, to }: NamedStep, moves: bigint): string =>
      `Call: ${disks(n)} from ${from} to ${to}, ${counted(moves, 'move')}`,
    move: ({ disk, from, to }: NamedStep, move: bigint): string =>
      `Move ${exact(move)}: disk ${disk} from ${from} to ${to}`,
  },
  bits: {
    title: 'The move number in binary',
    waiting: 'The rightmost 1 picks the disk to move.',
    explain: (disk: number): string => `The rightmost 1 is bit ${disk}, so disk ${disk} moves.`,
  },
  code: {
    title: (solver: string, language: string | undefined): string =>
      `${solver} solver${language ? `, in ${language}` : ''}`,
    order: 'Parameter order',
    orders: { 'spare-target': 'spare, target', 'target-spare': 'target, spare' },
    open: 'Edit',
    openProgram: 'Open the complete program, to change it and run it',
    copyProgram: 'Copy the complete program',
  },
  moves: {
    format: 'Format',
    custom: 'Custom…',
    template: 'Template, with any of {step}, {disk}, {from}, {to} and {spare}',
    none: 'No moves.',
    number: (move: bigint): string => `Move ${exact(move)}`,
    copyAll: (limit: bigint): string => `Copy every move (up to ${exact(limit)})`,
    download: 'Download',
    tooMany: (moves: bigint, limit: bigint): string =>
      `Too many to copy or download: this run has ${exact(moves)} moves, and the limit is ${exact(limit)}. The command “towerstep moves” prints any part of it.`,
    tooLong: (limit: number): string =>
      `Too long to copy or download: in this format the list passes ${exact(limit)} characters.`,
  },
  controls: {
    disks: 'Disks',
    fewerDisks: 'One disk fewer',
    moreDisks: 'One disk more',
  },
  keys: {
    actions: {
      larger: 'One disk more',
      smaller: 'One disk fewer',
      toggleBoard: 'Show or hide the pegs',
    },
  },
  options: {
    pegs: 'Peg names',
    from: 'From',
    to: 'To',
  },
};
