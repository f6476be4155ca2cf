import type { en } from '../en';
import { practice } from './practice';

export const zh: typeof en = {
  practice,
  lesson: {
    notices: {
      storageRefused: '进度没能保存：浏览器的存储空间已满或被禁用。离开本页后，这些进度会丢失。',
      platformRefused: '进度没能保存到学习平台。请不要关闭本页，稍后会自动重新发送。',
      notForCredit: '学习平台以回顾或不计成绩的方式打开了本课，所以这次的作答不会被记录。',
      noPlatform: '没有找到学习平台，所以学习进度只保存在这个浏览器里。',
    },
    tryAgain: '重试',
  },
};
