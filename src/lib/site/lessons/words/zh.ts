import type { en } from './en';

export const zh: typeof en = {
  intro:
    '第一部分从一个游戏里发现递归的思想，开头几课不需要会编程。第二部分把它用到数、列表、树和搜索上。如果你已经会写函数，从哪一部分开始都可以。',
  start: '从头开始',
  skip: '我会写函数，从第二部分开始',
  goOn: '继续学习',
  nextIs: (title) => `接下来：${title}`,
  finished: '你已学完全部课程，去做更多挑战吧',
  parts: '本页内容',
  more: '其他资料',
  work: {
    title: '你的学习记录',
    storedHere:
      '学习进度和代码草稿只保存在这个浏览器里。想换一台电脑继续，就先保存成文件，再到那边打开。打开文件只会添加，不会覆盖已有的内容。',
    save: '保存成文件',
    saved: (name) => `已保存为 ${name}，在下载文件夹里。`,
    open: '打开保存的文件',
    opened({ tasks, drafts, copies }) {
      if (tasks + drafts + copies === 0) return '文件里的内容这里都已经有了。';
      const added = `添加了 ${tasks} 项成绩和 ${drafts} 份草稿。`;
      return copies === 0
        ? added
        : `${added}另有 ${copies} 份草稿和这里的不同，两份都已保留：文件里的那份在“你的代码”的“示例”里，见“我的副本”。`;
    },
    problems: {
      'too-large': (name) => `${name} 太大，不像是保存的学习记录。`,
      'not-work': (name) => `${name} 不是保存的学习记录，或者已经损坏。这里的内容没有改动。`,
      newer: (name) => `${name} 需要更新版本的 Towerstep。这里的内容没有改动。`,
      'not-stored': (name) =>
        `浏览器的存储空间已满或被禁用，${name} 没能全部添加。请保留这个文件。`,
    },
    offline: '准备离线使用',
    storing: '正在下载挑战需要的文件……',
    stored: (language) => `现在可以在这个浏览器里离线学习，并用 ${language} 做挑战了。`,
    notFetched: '下载失败，请检查网络连接。',
    reset: '清除进度',
    confirmReset: '要清除所有课程和练习的完成记录吗？',
    forget: '清除',
    keep: '保留',
  },
};
