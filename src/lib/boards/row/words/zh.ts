import type { en } from './en';

export const zh: typeof en = {
  floor: '不归这次调用管',
  returned: '返回值',
  afterwards: '调用之后',
  changed: (count) => `有 ${count} 项变了。`,
  added: (count) => `增加了 ${count} 项。`,
  removed: (count) => `减少了 ${count} 项。`,

  space: '',
  absent: (name) => `${name} 还不存在。`,
  items: (name, texts) => `${name}：${texts.join('、') || '空'}。`,
  long: (name, count, first, texts) =>
    `${name} 有 ${count} 项。从下标 ${first} 起是：${texts.join('、')}。`,
  part: (first, last) =>
    last < first
      ? '这次调用负责的部分是空的。'
      : `这次调用负责下标 ${first}${last > first ? ` 到 ${last}` : ''}。`,
  pointer: (name, index) => `${name} 指向下标 ${index}。`,
  changedAt: (indexes) => `下标 ${indexes.join('、')} 刚刚变了。`,
  bundle: (label) => `当作一步：${label}。`,
};
