import { exact } from '$lib/ui/numbers';

const nodes = (count: number): string => (count === 1 ? '1 node' : `${exact(count)} nodes`);

export const en = {
  nothing: 'nothing',
  unnamed: 'a node',
  size: (count: number): string => (count === 0 ? 'No nodes.' : `${nodes(count)}.`),
  points: (name: string, target: string): string => `${name} points at ${target}.`,
  reaches: (count: number): string => `This call can reach ${nodes(count)}.`,
  reachesNew: (count: number): string =>
    `Without going through one that was visited, this call can reach ${nodes(count)}.`,
  leads: (node: string, targets: string[]): string => `${node} leads to ${targets.join(', ')}.`,
  path: (labels: string[]): string => `The path here is ${labels.join(', ')}.`,
  visited: (labels: string[]): string => `Visited: ${labels.join(', ')}.`,
  bundle: (label: string): string => `Taken as one step: ${label}.`,
  changed: (count: number): string =>
    count === 1 ? 'One link changed.' : `${exact(count)} links changed.`,
};
