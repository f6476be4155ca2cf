import type { en } from './en';
import { closeUp } from '$lib/ui/phrases/zh';

export const zh: typeof en = {
  lesson: {
    title: '课程',
    previous: '上一课',
    next: '下一课',
    all: '全部课程',
    around: '其他课程',
    done: '已完成',
    progress: (done, count) => `已完成 ${done}/${count}`,
    resetLesson: '重置本课',
    scriptMissing: '本课的图示和练习没能加载，这里只显示文字。请检查网络连接。',
    figureMissing: '这里本该有一个图示或练习，但没能加载。',
    code: '代码',
    predictFirst: '答对之后，下面的图就会变清楚。',
    codeLanguage: '代码',
    table: '表格',

    check: {
      title: '自测',
      hands: '举手表决',
      right: '答对了。',
      wrong: '不对，再试一次。',
      wrongText: '不对，再试一次。',
      several: '选出所有正确的选项。',
      missing: '选的都对，但还没选全。',
      extra: '其中有不对的，再试一次。',
      yours: '你的答案',
      submit: '提交',
      giveUp: '显示答案',
      answer: (parts) => `答案是 ${parts.join('、')}。`,
    },

    // Only here do pegs arrive already phrased, as “A 柱”.
    storyboard: {
      title: '分步图解',
      start: '开始',
      tower: (n, from) => closeUp(`${n} 个盘都在 ${from}上。`),
      call: (n, from, to) => closeUp(`把 ${n} 个盘从 ${from}移到 ${to}，不管怎么移。`),
      move: (disk, from, to) => closeUp(`把 ${disk} 号盘从 ${from}移到 ${to}：真正的一次移动。`),
    },

    chart: {
      size: '规模',
      sizeInRun: '调用的规模',
      measures: { calls: '调用次数', depth: '最大栈深', moves: '移动次数' },
      oneRun: '在一次运行中统计，每种规模取开销最大的那次调用。',
      describe: (measure) => `${measure}随规模的变化。具体数字见下表。`,
    },
    lecture: {
      title: '课堂演示',
      scene: (index, count) => `${index} / ${count}`,
      next: '下一步',
      back: '上一步',
      nextScene: '下一页',
      previousScene: '上一页',
      unblank: '重新显示演示内容',
    },
  },
};
