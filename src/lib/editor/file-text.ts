/** What decoding puts in place of bytes that are not UTF-8. */
const REPLACEMENT = '\ufffd';

/* eslint-disable no-control-regex -- control characters are what tells a binary file */
/** Text in another encoding has replaced characters too, but no control characters beside them. */
export const isBinary = (text: string): boolean =>
  text.includes('\0') || (text.includes(REPLACEMENT) && /[\x01-\x06\x0e-\x19]/.test(text));
/* eslint-enable no-control-regex */

/** The lines, counted from 1, in which decoding replaced something. */
export const replacedLines = (text: string): number[] =>
  text.split('\n').flatMap((line, index) => (line.includes(REPLACEMENT) ? [index + 1] : []));
