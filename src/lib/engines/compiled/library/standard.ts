import type { Declaration } from '../core/syntax';
import { unrecorded } from '../lowering';

/** Each declaration begins at the left margin. */
const DECLARATION = /^[^\s/}].*(?:\n+[ }].*)*/gm;
const ARGUMENTS = /<[^<>]*>/g;

function nameOf(text: string): string {
  const plain = text.replace(ARGUMENTS, '').replace(ARGUMENTS, '').replace(ARGUMENTS, '');
  const [, type, other = ''] =
    /\b(?:struct|class|interface|using) ([\w$]+)|([\w$]+) ?[(=;]/.exec(plain) ?? [];
  return type ?? other;
}

/** The part of a library that is written in its own language. A declaration is parsed only if a program needs it. */
export class StandardSource {
  private readonly texts = new Map<string, string>();
  private readonly lowered = new Map<string, readonly Declaration[]>();

  constructor(sources: readonly string[]) {
    for (const [text] of sources.join('\n').matchAll(DECLARATION))
      this.texts.set(nameOf(text), `${this.textOf(nameOf(text))}${text}\n`);
  }

  textOf(name: string): string {
    return this.texts.get(name) ?? '';
  }

  declarationsOf(name: string, lower: (text: string) => Declaration[]): readonly Declaration[] {
    if (this.texts.has(name) && !this.lowered.has(name))
      this.lowered.set(name, unrecorded(lower(this.textOf(name))));
    return this.lowered.get(name) ?? [];
  }
}
