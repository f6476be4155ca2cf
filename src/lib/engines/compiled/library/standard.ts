import type { Declaration } from '../core/syntax';
import { unrecorded } from '../lowering';

/** Each declaration begins at the left margin. */
const DECLARATION = /^[^\s/}].*(?:\n+[ }].*)*/gm;
const ARGUMENTS = /<[^<>]*>/g;

function nameOf(text: string): { name: string; isType: boolean } {
  const plain = text.replace(ARGUMENTS, '').replace(ARGUMENTS, '').replace(ARGUMENTS, '');
  const [, type, other = ''] =
    /\b(?:struct|class|interface|using) ([\w$]+)|([\w$]+) ?[(=;]/.exec(plain) ?? [];
  return { name: type ?? other, isType: !!type };
}

/** The part of a library that is written in its own language. A declaration is parsed only if a program needs it. */
export class StandardSource {
  private readonly texts = new Map<string, string>();
  private readonly types = new Set<string>();
  private readonly lowered = new Map<string, readonly Declaration[]>();

  constructor(sources: readonly string[]) {
    for (const [text] of sources.join('\n').matchAll(DECLARATION)) {
      const { name, isType } = nameOf(text);
      this.texts.set(name, `${this.textOf(name)}${text}\n`);
      if (isType) this.types.add(name);
    }
  }

  hasType(name: string): boolean {
    return this.types.has(name);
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
