import { isReceiver, type Definition, type ProgramLanguage } from '$lib/recording/events';
import { maskedSource } from '$lib/recording/tokens';
import { escaped } from '$lib/hanoi/reading/text';

/** The function of a program's that the cases call. */
export interface Entry {
  readonly name: string;
  /** What goes before its name in a call, such as `new Solution().`. */
  readonly receiver: string;
  /** In C, C++ and Java. */
  readonly types?: readonly string[];
}

/** `digitSum` will do for `digit_sum`. */
export const foldedName = (name: string): string => name.replaceAll('_', '').toLowerCase();

export const isScript = (language: ProgramLanguage): boolean =>
  language === 'python' || language === 'javascript';

export const ownParameters = ({ parameters }: Definition): Definition['parameters'] =>
  parameters.filter(({ name }) => !isReceiver(name) && name !== 'cls');

/** The class whose text is open at the end of some code, if any is. */
function classAround(before: string, language: ProgramLanguage): string | undefined {
  const pattern = language === 'python' ? /^(?:class\s+([\w$]+)|\S)/gm : /\bclass\s+([\w$]+)/g;
  return [...before.matchAll(pattern)].at(-1)?.[1];
}

function entryNamed(name: string, code: string, language: ProgramLanguage): Entry | undefined {
  const own = escaped(name);
  const isPython = language === 'python';
  const method = isPython
    ? String.raw`^[ \t]+(?:def\s+${own}\s*\(|${own} = ${own}$)`
    : String.raw`(?<![\w$.])(static\s+)?${own}\s*\([^()]*\)\s*\{`;
  for (const { index, 1: isStatic } of code.matchAll(new RegExp(method, 'gm'))) {
    const before = code.slice(0, index);
    const owner = /\bfunction\s*$/.test(before) ? undefined : classAround(before, language);
    // The method of a Solution comes before a helper of the same name.
    if (
      !owner ||
      (owner !== 'Solution' && new RegExp(String.raw`^(def|function)\s+${own}\b`, 'm').test(code))
    )
      continue;
    const needsNoObject = isPython
      ? !/^[^)]*\b(self|cls)\b|^.* = /.test(code.slice(index))
      : isStatic;
    return { name, receiver: needsNoObject ? `${owner}.` : `${isPython ? '' : 'new '}${owner}().` };
  }
  const plain = isPython
    ? String.raw`^(?:def\s+${own}\s*\(|${own}\s*=)`
    : String.raw`\b(?:function\s*\*?|const|let|var)\s*${own}(?![\w$])|^\s*${own}\s*=`;
  return new RegExp(plain, 'm').test(code) ? { name, receiver: '' } : undefined;
}

/** In Python or JavaScript, where the text is enough to find it. */
export function entryInText(
  source: string,
  language: ProgramLanguage,
  wanted: string,
): Entry | undefined {
  const code = maskedSource(source, language);
  const spellings =
    code
      .match(/[\p{L}_$][\p{L}\p{N}_$]*/gu)
      ?.filter((name) => foldedName(name) === foldedName(wanted)) ?? [];
  // `_sort` is more likely the helper of `sort`.
  const names = [...new Set(spellings)].sort(
    (a, b) => Number(/^_|_$/.test(a)) - Number(/^_|_$/.test(b)),
  );
  return names.map((name) => entryNamed(name, code, language)).find(Boolean);
}

export function entryOf(definition: Definition, language: ProgramLanguage): Entry {
  const { name, owner, isStatic } = definition;
  const object =
    language === 'python' || language === 'cpp'
      ? `${owner}().`
      : isStatic
        ? `${owner}.`
        : `new ${owner}().`;
  const types = isScript(language)
    ? undefined
    : ownParameters(definition).map(({ type = '' }) => type);
  return { name, receiver: owner ? object : '', types };
}
