import { exact } from '$lib/ui/numbers';
import type { list as en } from '../en/list';

export const list: typeof en = {
  title: '检查移动列表',
  intro: '把程序的输出原样粘贴过来，用什么语言写的都可以，提示语也不用删。',
  text: '移动',
  toCode: '也可以直接运行程序，找出是哪一行错了。',
  waiting: '这些移动会在这里演示。',
  checking: '正在检查……',
  failed: '浏览器没能完成检查。请换一个短一些的列表，或者改用“towerstep check”命令。',
  unreadable: '没能读懂这些移动。',
  reading: '我们是这样读的',
  correct: '纠正读法',
  inferred: '自动判断',
  oneRun: '全部属于同一次运行',
  line: (line) => `第 ${exact(line)} 行`,
  replay: '重放',
  tooLarge: (limit) => `超过了 ${exact(limit)} 字节的上限。`,
  fromFile: (name) => `正在读取“${name}”，内容太长，这里不显示。`,
};
