import type { Words } from '..';

export const loading: Words['loading'] = {
  missingScript: (url) => `这个练习需要 ${url}，但它加载失败了。`,
  again: '重试',
};
