import type { Construct, Tokenizer } from 'micromark-util-types';
import type { Processor } from 'unified';

const DOLLAR = '$'.charCodeAt(0);

/** Pandoc's rule: the dollars hug the maths, and no digit follows. So `$5 and $10` is money. */
const isMaths = (source: string, after: string): boolean =>
  source.startsWith('$$') || !(/^\$\s|\s\$$/.test(source) || /\d/.test(after));

const unlessMoney = ({ tokenize }: Construct): Tokenizer =>
  function (effects, ok, nok) {
    const start = this.now();
    return tokenize.call(
      this,
      effects,
      (code) => {
        const source = this.sliceSerialize({ start, end: this.now() });
        return (isMaths(source, String.fromCharCode(code ?? 0)) ? ok : nok)(code);
      },
      nok,
    );
  };

/** A plugin to follow remark-math, which takes any two dollar signs for maths. */
export function remarkMoney(this: Processor): void {
  for (const { text = {} } of this.data().micromarkExtensions ?? []) {
    for (const maths of [text[DOLLAR] ?? []].flat()) maths.tokenize = unlessMoney(maths);
  }
}
