import { ZIP_LIMITS } from '$lib/challenges/marking/files';
import { LIMITS } from '$lib/recording/limits';
import { exact } from '$lib/ui/numbers';
import type { en } from './en';

export const zh: typeof en = {
  marking: {
    title: '批改全班作业',
    intro:
      '打开一份含有挑战的课程文件，以及学生提交的作业。一切都在这个浏览器里运行，不会有任何内容离开你的电脑。',
    lesson: '课程文件',
    lessonHint: 'Markdown 文件，可含隐藏用例',
    submissions: '学生作业',
    submissionsHint: '从 Canvas 或 Moodle 下载的 zip，或多个文件',
    folder: '或选择文件夹',
    mark: '批改',
    cancel: '取消',
    choose: '请先选择课程文件和学生作业。',
    preparing: '正在读取文件…',
    progress: (done, count) => `已批改 ${exact(done)}/${exact(count)} 名学生`,
    cancelled: (done, count) => `已取消。${exact(count)} 名学生中只批改了 ${exact(done)} 名。`,
    noFiles: '作业里没有文件。',
    notLesson: (name) => `“${name}”不是课程的 Markdown 文件。请打开你编写的 .md 文件。`,
    noChallenge: (name) => `“${name}”里没有挑战。`,
    limits: {
      megabytes: `zip 最大 ${ZIP_LIMITS.megabytes} MB。请先解压，再选择文件夹。`,
      unpackedMegabytes: `作业解压后会超过 ${ZIP_LIMITS.unpackedMegabytes} MB 的上限。`,
      files: `作业的文件数超过了 ${exact(ZIP_LIMITS.files)} 个的上限。`,
    },

    summary: (name, passed, count) => `${name}：${exact(count)} 人中 ${exact(passed)} 人通过`,
    csv: '下载 CSV',
    hideNames: '隐藏姓名',
    mistakes: '全班的错误',
    students: '学生',
    count: (students) => `${exact(students)} 名学生`,
    anonymous: (number) => `学生 ${number}`,
    late: '迟交',
    columns: { student: '学生', file: '文件', challenge: '挑战', cases: '用例', result: '结果' },
    show: '查看',
    more: (count) => `再显示 ${exact(count)} 条`,
    link: { label: '给这名学生的链接', hint: '打开其程序，运行后定位到这个调用' },
    results: {
      passed: '通过',
      'not-recursive': '没有递归',
      unsupported: '无法在这里运行',
      base: '基本情况错误',
      step: '递归步骤错误',
      'no-return': '没有返回答案',
      'no-progress': '问题没有缩小',
      runaway: '到不了基本情况',
      error: '出错',
      missing: '未提交',
      unreadable: '无法读取',
      superseded: '已批改更新的文件',
      unused: '不对应任何挑战',
    },
    obstacles: {
      'not-code': '文件名不是以 .py、.js、.c、.cpp 或 .java 结尾。',
      'too-long': `超过了 ${exact(LIMITS.source)} 个字符。`,
      binary: '不是文本文件。',
      empty: '文件是空的。',
      'bad-zip': '这个 zip 已损坏、设有密码，或嵌套层数太多。',
      language: '这个挑战不接受这种语言。',
    },
  },
};
