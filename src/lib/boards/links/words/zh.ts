import { exact } from '$lib/ui/numbers';
import type { en } from './en';

export const zh: typeof en = {
  nothing: '空',
  unnamed: '一个节点',
  size: (count) => (count === 0 ? '没有节点。' : `共 ${exact(count)} 个节点。`),
  points: (name, target) => `${name} 指向 ${target}。`,
  reaches: (count) => `这次调用能到达 ${exact(count)} 个节点。`,
  reachesNew: (count) => `不经过已访问的节点，这次调用能到达 ${exact(count)} 个节点。`,
  leads: (node, targets) => `${node} 连到 ${targets.join('、')}。`,
  path: (labels) => `到这里的路径是 ${labels.join('、')}。`,
  visited: (labels) => `已访问：${labels.join('、')}。`,
  bundle: (label) => `当作一步完成：${label}。`,
  changed: (count) => `有 ${exact(count)} 条链接改变了。`,
};
