import type { Words } from '$lib/hanoi/words';
import { exact } from '$lib/ui/numbers';
import { closeUp, disks, exactMoves, peg } from '$lib/hanoi/words/zh/phrases';

export const site: Words['site'] = {
  name: 'Towerstep',
  title: 'Towerstep：一步一步看懂递归',
  pages: '页面',
  nav: { watch: '观看', lessons: '课程', practice: '练习', code: '你的代码', compare: '比较' },
  newcomer: '新手入门',
  language: '中文',
  menu: '菜单',

  options: {
    title: '选项',
    solver: '解法',
    pegs: '柱的名称',
    from: '起点',
    to: '目标',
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
    worksheet: '可打印的练习单',
    picture: (name, format) => `${name}（${format}）`,
    notShown: (panel) => `请先在播放器中显示“${panel}”面板，再保存。`,
    failed: (reason) => `无法生成文件（${reason}）。`,
  },

  present: {
    open: '演示',
    bar: '演示控制栏',
    exit: '退出',
    unblank: '重新显示播放器',
  },

  worksheet: {
    title: '练习单',
    key: '参考答案',
    print: '打印',
    withKey: '附参考答案',
    back: '返回播放器',
    name: '姓名',
    task: (solver, n, from, to) =>
      closeUp(`用${solver}解法把 ${disks(n)}从 ${peg(from)}移到 ${peg(to)}`),
    pegs: (names) => closeUp(`各柱依次是 ${names.join('、')}。`),
    fillTree: '为每个调用（方框）填上 n 和各柱，为每次移动（最下面一行）填上盘号和从哪移到哪。',
    cut: (depth) => `为了排进一页，第 ${depth} 层以下的调用都直接信任。`,
    fillTable: '按顺序写出每次移动。',
    fillFirst: (rows) => `按顺序写出前 ${exactMoves(rows)}。`,
    fillWithTrusted: '按顺序写出每次移动和每个被信任的调用。',
    fillFirstWithTrusted: '按顺序写出移动和被信任的调用，填满表格为止。',
    total: '整个解法的移动总次数：',
    count: exact,
    columns: ['序号', '圆盘', '从', '到'],
    load: ({ n, disk }) => (n > 1 ? `${disk - n + 1}–${disk}` : `${disk}`),
    trustedRows: '三角形（△）是被信任的调用：只写它把哪些圆盘从哪移到哪，不管怎么移。',
  },

  compare: {
    title: '比较两种解法',
    sides: ['左侧解法', '右侧解法'],
    measures: { moves: '移动', calls: '调用总数', depth: '调用栈深度' },
    progress: (moves, total) => `${exact(moves)} / ${exact(total)}`,
    finished: '已完成',
    watch: '查看调用',
    logScale: '对数刻度',
    axis: '圆盘',
    chart: (measure, most) => `1 到 ${disks(most)}时的“${measure}”。具体数值见下表。`,
    table: '具体数值',
  },
};
