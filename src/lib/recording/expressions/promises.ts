import type { Definition, Program } from '../events';
import type { RecordedCall } from '../recorded-call';
import { Snapshot } from '../snapshot';
import { textOf } from '../text';
import { tokensOf } from '../tokens';
import { lexemesOf } from './lexemes';

/** What a function's own description says that one call does. */
export interface CallPromise {
  /** With no full stop. */
  readonly text: string;
  /** It is English, and reads on from "this call": `sorts a from 6 to 7`. */
  readonly isAction: boolean;
  readonly hasArguments: boolean;
}

const VERBS = new Set(
  `add append apply build calculate check climb collect colour color combine compare compute convert
  copy count create decide delete determine display divide do draw evaluate explore extend fill find
  flatten flip flood generate get give insert join list look make mark merge move multiply output paint
  partition permute place print produce put raise rearrange remove repeat replace report return reverse
  rotate say search set show solve sort split sum swap take tell test traverse try turn visit walk write
  yield`.split(/\s+/),
);
const PREAMBLE =
  /^(?:(?:an?|the|this) )?(?:(?:recursive|helper|utility) )*(?:function|method) (?:to |that |which )?/i;
const DETERMINER =
  /\b(?:an?|the|each|every|this|that|any|per|one|given|same|next|first|last|current|empty) $/i;
/** What follows a variable called `a`, and never the article. */
const AFTER_VARIABLE =
  /^(?:$|[^ ]| (?:[^\p{L}\d"'“(]|(?:and|or|to|by|from|is|in|with|times|plus|minus|mod|modulo|raised|divided)\b))/u;
const MAX_VALUE = 24;

function docstringIn(text: string): string | undefined {
  const lexemes = lexemesOf(text, 'python');
  const body = lexemes.slice(lexemes.findIndex((lexeme) => lexeme.text === '\n'));
  const first = body.find((lexeme) => !/^[\nru]$/.test(lexeme.text));
  return first?.kind === 'string' ? first.text.replace(/^("""|'''|.)([^]*)\1$/, '$2') : undefined;
}

/** The comments that end on the line above, each on a line of its own. */
function commentAbove(lines: readonly string[], { language }: Program): string {
  const end = lines.findLastIndex((line) => !/^\s*(@|template\b)/.test(line));
  const tokens = tokensOf(lines.slice(0, end + 1).join('\n'), language);
  const comments: string[] = [];
  for (let at = tokens.length - 2; tokens[at]?.kind === 'comment'; at -= 2) {
    const [before = '', text = '', after = ''] = tokens
      .slice(at - 1, at + 2)
      .map((token) => token.text);
    const isAlone = (at === 1 ? /(^|\n)[ \t]*$/ : /\n[ \t]*$/).test(before);
    if (!isAlone || !(comments.length > 0 ? /^\n[ \t]*$/ : /^[ \t]*$/).test(after)) break;
    if (/^#!|coding[:=]|[;{}]\s*$/.test(text)) break;
    comments.unshift(text.replace(/\*+\/$/, '').replace(/^[ \t]*(\/[/*]+|#+|\*+)/gm, ''));
  }
  return comments.join('\n');
}

/** The first sentence of a function's docstring, or of the comment above it. */
export function descriptionOf({ line, lastLine }: Definition, program: Program): string {
  const lines = program.source.split(/\r?\n/);
  const own = lines.slice(line - 1, lastLine).join('\n');
  const docstring = program.language === 'python' ? docstringIn(own) : undefined;
  const [paragraph = ''] = (docstring ?? commentAbove(lines.slice(0, line - 1), program))
    .replace(/^[ \t]*[-=*#~]{3,}|[-=*#~]{3,}[ \t]*$|@brief/gm, '')
    .replace(/\{@code ([^}]*)\}/g, '$1')
    .replaceAll('`', '')
    .trim()
    .split(/\n\s*\n|(?:^|\n)\s*(?:>>>|@|:param|\w+:\s)|\n\s*(?=[A-Z][a-z])/);
  const [sentence = ''] = paragraph.replace(/\s+/g, ' ').split(/(?<!\.|\be\.g|\bi\.e)\.(?: |$)|。/);
  return /\p{L}/u.test(sentence) ? sentence.trim().replace(/[:：]$/, '') : '';
}

const thirdPerson = (verb: string): string =>
  verb.replace(/([^aeiou])y$/, '$1ie').replace(/(ch|sh|o)$/, '$1e') + 's';

/** `sorts a`, for "Sort a", "Sorts a" and "A function to sort a". */
function asAction(description: string): readonly [verb: string, rest: string] | undefined {
  const [, adverb = '', word = '', rest = ''] =
    /^(recursively )?([a-z]+)( .*)$/i.exec(description.replace(PREAMBLE, '')) ?? [];
  const verb = [...VERBS].find((one) => [one, thirdPerson(one)].includes(word.toLowerCase()));
  // "Sum of the digits" and "Merge sort" begin with nouns.
  if (!verb || /^ (of|sort|fill)\b/i.test(rest)) return undefined;
  const isCommand = verb === word.toLowerCase();
  const agreed = rest.replace(
    /(\band |\bthen )([a-z]+)(?= )/g,
    (all, joint: string, next: string) =>
      isCommand && VERBS.has(next) ? joint + thirdPerson(next) : all,
  );
  return [adverb.toLowerCase() + thirdPerson(verb), agreed];
}

function ordinal(number: number): string {
  const ending =
    Math.floor(number / 10) % 10 === 1 ? undefined : ['th', 'st', 'nd', 'rd'][number % 10];
  return `${number}${ending ?? 'th'}`;
}

/** Puts a call's numbers and texts in place of its parameters, where those are no ordinary words. */
function filledIn(text: string, call: RecordedCall): string {
  const snapshot = Snapshot.atStartOf(call);
  return text.replace(
    /(?<![\w.'’])([a-z_]\w*?)([-'’]?th)?(?![\w([]|\.\w)/gi,
    (all, stem: string, th: string | undefined, at: number) => {
      const counted = th && call.argument(stem);
      if (typeof counted === 'number' && Number.isInteger(counted) && counted >= 0)
        return ordinal(counted);
      const value = call.argument(all);
      const [before, after] = [text.slice(0, at), text.slice(at + all.length)];
      const isWord =
        all === 'a'
          ? !AFTER_VARIABLE.test(after)
          : all.length > 2 && (DETERMINER.test(before) || after.startsWith(` ${all}`));
      const shown = value === undefined || isWord ? '' : textOf(value, snapshot, MAX_VALUE);
      return /^(-?\d|['"])/.test(shown) && !shown.endsWith('…') ? shown : all;
    },
  );
}

export function promiseOf(description: string, call: RecordedCall): CallPromise {
  const [verb, rest] = asAction(description) ?? ['', description];
  const filled = filledIn(rest, call);
  return { text: verb + filled, isAction: verb !== '', hasArguments: filled !== rest };
}
