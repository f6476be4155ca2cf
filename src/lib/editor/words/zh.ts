import type { en } from './en';

export const zh: typeof en = {
  program: '程序',
  keys: '按 Ctrl+Enter 运行。先按 Escape 再按 Tab 可离开编辑器。',
  unavailable: (reason) => `本页需要的组件无法启动（${reason}）。`,
  downloads: {
    failed: (file) => `无法下载 ${file}。请检查网络。`,
    stalled: (file) => `${file} 的下载停住了。请检查网络。`,
    wrong: (file) =>
      `收到的内容不是 ${file}。可能需要先登录这个网络；否则是网站已经更新，请重新加载本页。`,
  },
};
