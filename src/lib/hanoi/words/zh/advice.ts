import { FIELDS } from '$lib/hanoi/formats';
import { either } from '$lib/ui/phrases/zh';
import { stories } from './stories';

/** What each of the puzzle's settings allows. */
export const advice = {
  otherPeg: (choices: readonly string[]): string =>
    `塔一开始就在那里，而 from 和 to 不能相同。请用 ${either(choices)}`,
  listing: (solver: string, choices: readonly string[]): string =>
    `${solver} 解法的代码只能选 ${either(choices)}`,
  pegNames: (count: number, maxLength: number): string =>
    `请用 ${count} 个不同的名称，每个最多 ${maxLength} 个字符，用逗号隔开`,
  format: (choices: readonly string[], maxLength: number): string =>
    `请用 ${choices.join('、')}，或者最多 ${maxLength} 个字符的单行模板，其中可以用 ${FIELDS.map((field) => `{${field}}`).join('、')}`,
  pair: (solver: string, pegs: readonly string[]): string =>
    `${solver} 解法${stories[solver]?.pairs?.(pegs)}`,
};
