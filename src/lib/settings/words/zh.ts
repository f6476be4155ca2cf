import type { Allowed, Problem } from '../schema';
import { exact } from '$lib/ui/numbers';
import { closeUp, either } from '$lib/ui/phrases/zh';
import type { en } from './en';

const MAX_SHOWN = 80;

function advice(allowed: Allowed): string {
  switch (allowed.kind) {
    case 'whole':
      return `请用 ${exact(allowed.min ?? 0)} 到 ${exact(allowed.max)} 之间的整数`;
    case 'until':
      return `请用 ${exact(allowed.min)} 到 ${exact(allowed.max)} 之间的移动序号`;
    case 'factor':
      return `请用 ${allowed.min} 到 ${exact(allowed.max)} 之间的数`;
    case 'one-of':
      return `请用 ${either(allowed.choices)}`;
    case 'any-of':
      return `请从 ${allowed.choices.join('、')} 中任选，用英文逗号隔开`;
    case 'other':
      return allowed.advice('zh');
    case 'count':
      return '请用整数，例如 1000、1,000,000 或 2^63';
    case 'depth':
      return '请用 1 到 999 之间的层数，或者 all';
    case 'positions':
      return '请用本次运行中的位置，用英文逗号隔开';
    case 'language-tag':
      return '请用语言标签，例如 zh 或 zh-CN';
  }
}

function problem({ name, value, allowed }: Problem): string {
  const remedy = `${closeUp(advice(allowed))}。`;
  if (value === '') return remedy;
  const shown = value.length > MAX_SHOWN ? `${value.slice(0, MAX_SHOWN)}…` : value;
  return `${name} 不能设为“${shown}”。${remedy}`;
}

export const zh: typeof en = {
  problem,
  usingDefaults: '播放器已改用默认值。',
};
