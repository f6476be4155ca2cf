import { exact } from '$lib/ui/numbers';
import type { en } from './en';

export const zh: typeof en = {
  name: 'Towerstep',
  title: 'Towerstep：一步一步看懂递归',
  pages: '页面',
  nav: { watch: '观看', lessons: '课程', practice: '练习', code: '你的代码', compare: '比较' },
  newcomer: '新手入门',
  welcome: {
    title: '欢迎',
    what: '这是汉诺塔，用递归来解。',
    tree: '树上的每个方框，都是一个更小的汉诺塔。',
    course: '开始学习课程',
    program: '用我自己的程序',
    dismiss: '关闭欢迎语',
    opening: (smaller) => ({
      text: `递归就是借助更小的同类问题来解决问题：在这里，就是先把上面 ${smaller} 个盘挪开。`,
      stress: '',
      invitation: '按“不管怎么移”，就当它已经做好了。',
    }),
    step: '按“单步”。',
    trustAgain: '按“不管怎么移”。',
    end: '这就是递归。点开三角形看看里面，或者开始学习课程。',
  },
  language: '中文',
  menu: '菜单',
  markClass: '教师：批改全班的挑战',

  options: {
    title: '选项',
    solver: '解法',
    panels: '面板',
    theme: '主题',
    themes: { auto: '跟随系统', light: '浅色', dark: '深色' },
  },

  share: {
    title: '分享',
    preview: '预览',
    fromHere: '从这一步开始',
    autoplay: '自动播放',
    caption: '标题',
    local: '本站正运行在你的电脑上，别人打不开它的链接。请填写它的公开网址。',
    publicAddress: '公开网址',
    badAddress:
      '这不是网址。请参照 https://example.edu/towerstep/ 填写，以 https:// 或 http:// 开头。',
    link: { label: '链接', hint: '打开就是当前画面' },
    iframe: { label: 'Iframe', hint: '用于 Canvas、Moodle 和大多数课程页面' },
    element: { label: '元素', hint: '用于允许脚本的网页和幻灯片' },
    singleFile: '下载为单个文件',
    programLink: '打开这个程序、它的输入和当前这一步，可以再运行',
    notRun: '运行程序后，还可以分享它的播放器、图片、练习单和幻灯片。',
    tooLong: '这次运行太长，放不进 iframe，也无法预览。请使用元素，或下载为单个文件。',
    beside: (file) => `请下载录制文件，把 ${file} 放在网页旁边`,
    recording: '下载录制文件',
    worksheet: '可打印的练习单',
    steps: {
      title: '用于幻灯片',
      count: (steps) => `从头开始共 ${steps} 步。信任更多调用，步数就更少。`,
      tooMany: (limit) =>
        `这次运行超过了 ${limit} 步的上限。请信任更多调用，例如在“更多”里调整深度。`,
      gif: 'GIF 动图',
      pptx: 'PowerPoint',
      pdf: 'PDF 幻灯片',
      howToSave: '打印机请选“另存为 PDF”。',
      making: '正在绘制各步',
      cancel: '取消',
    },
    picture: (name, format) => `${name}（${format}）`,
    notShown: (panel) => `请先在播放器中显示“${panel}”面板，再保存。`,
    failed: (reason) => `无法生成文件（${reason}）。`,
  },

  compare: {
    title: '比较两种解法',
    sides: ['左侧解法', '右侧解法'],
    progress: (moves, total) => `${exact(moves)} / ${exact(total)}`,
    finished: '已完成',
    watch: '查看调用',
  },
};
