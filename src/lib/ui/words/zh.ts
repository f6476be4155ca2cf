import type { en } from './en';

export const zh: typeof en = {
  tag: 'zh-Hans',
  close: '关闭',
  dismiss: '知道了',
  copy: {
    label: '复制',
    done: '已复制',
    denied: '浏览器不允许自动复制。请选中文字，手动复制。',
  },
  again: '重试',
  chart: { logScale: '对数刻度', table: '具体数值' },
};
