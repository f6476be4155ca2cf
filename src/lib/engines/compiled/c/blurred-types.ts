import { unsupported } from '../core/errors';
import { lineOf } from '../lowering';
import type { Node } from 'web-tree-sitter';

/** A specialisation, or a static variable, of which each set of arguments has its own. */
const TELLS_APART =
  /^template\s*<\s*>|\bis_same\b|\b(struct|class)\s+\w+\s*<|\bstatic\b[^(){}]*[=;]/;

/** Each of these is one type to us, and two to a compiler. */
const TWINS = [
  [
    /\blong\s+long\b|\dLL\b/i,
    /(?<!long\s+)\blong\b(?!\s+(long|double))|\dL\b|\bint64_t\b/,
    'long and long long',
  ],
  [/\bsigned\s+char\b|\bint8_t\b/, /(?<!signed\s+)\bchar\b/, 'char and signed char'],
] as const;

/** Refuses a program whose templates could show that we take two types for one. */
export function refuseBlurredTypes(root: Node): void {
  const { text } = root;
  const [asked] =
    /\bis_(same|integral|arithmetic|unsigned|floating_point) <[^<>]*&/.exec(text) ?? [];
  if (asked)
    unsupported(
      'a template that tells a type and its reference apart',
      text.split(asked)[0]?.split('\n').length,
    );
  if (!/\b(template|is_same)\b/.test(text)) return;
  const telling = root
    .descendantsOfType(['template_declaration', 'template_type'])
    .find((template) => TELLS_APART.test(template.text));
  if (!telling) return;
  const heading = telling.text.split('{')[0]?.split(/\W+/) ?? [];
  const isConstant = [...text.matchAll(/(\w+)\s*<(?:[^<>;(){}]*,)?\s*const\b[\w\s]+[,>]/g)].some(
    ([, name = '']) => heading.includes(name),
  );
  const twins = isConstant
    ? 'a type and its const'
    : TWINS.find(([one, other]) => one.test(text) && other.test(text))?.[2];
  if (twins) unsupported(`a template that tells ${twins} apart`, lineOf(telling));
}
