export const en = {
  baseCase: 'base case',
  memoHit: 'memo hit',
  notBegun: 'The recursion has not begun.',
  unfolds: (call: string, expression: string): string =>
    call === expression ? `${call} is to be worked out.` : `${call} is now ${expression}.`,
};
