import type { en } from './en';

export const zh: typeof en = {
  between: '',
  blank: '空',
  wall: '墙',
  marked: (word) => `${word}（已标记）`,
  cell: ([row, column]) => `第 ${row} 行第 ${column} 列`,
  cells: (count) => `共 ${count} 个格子`,
  absent: (name) => `${name} 还不存在。`,
  size: (name, rows, columns) => `${name} 是 ${rows} 行 ${columns} 列的网格。`,
  row: (row, cells) => `第 ${row} 行：${cells.join('、')}。`,
  queens: (cells) => (cells.length > 0 ? `皇后在${cells.join('、')}。` : '上面没有皇后。'),
  place: (cell, isOnGrid) => `当前调用在${cell}${isOnGrid ? '' : '，已超出网格'}。`,
  part: (cells) => `它设置了${cells.join('、')}。`,
  undone: (cells) => `刚刚撤销了${cells.join('、')}。`,
  changed: (count) => `${count} 个格子变了。`,
};
