import { exact } from '$lib/ui/numbers';
import { closeUp, exactMoves } from '$lib/ui/phrases/zh';
import { disks, peg } from '$lib/hanoi/words/zh/phrases';
import type { en } from './en';

export const zh: typeof en = {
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
    program: {
      task: (name) => `跟踪 ${name}`,
      input: '输入',
      fill: '按开始的先后顺序写出每个调用。',
      fillFirst: (rows) => `按开始的先后顺序写出前 ${rows} 个调用。`,
      tree: '调用树表明了谁调用谁。',
      asks: {
        returns: ['返回值', '写出每个调用的返回值。'],
        leaves: ['结束时', '写出调用结束时被它改变的参数，没有就画一横。'],
        prints: ['输出', '写出每个调用期间（含内部调用）输出的内容，没有就画一横。'],
      },
      only: (names) => `只写对 ${names.join('、')} 的调用。`,
      call: '调用',
      trusted: '三角形（△）是被信任的调用：只写它做了什么，不管怎么做。',
    },
    trustedRows: '三角形（△）是被信任的调用：只写它把哪些圆盘从哪移到哪，不管怎么移。',
  },
};
