/* eslint-disable-next-line no-control-regex -- terminals' colour codes begin with Escape */
const COLOUR_CODE = /\x1b\[[\d;?]*[a-z]/gi;
/** Full-width forms, then the digits of Arabic, Persian, Devanagari, Bengali and Thai. */
const VARIANT = /[！-～٠-٩۰-۹०-९০-৯๐-๙]/g;
/** Where each of those scripts has its zero, from the highest down. */
const ZEROS = [...'๐০०۰٠'].map((zero) => zero.charCodeAt(0));
const FULL_WIDTH_OFFSET = 0xfee0;
const INVISIBLE = '\u200b';
const MAX_SHOWN = 120;

function toAscii(variant: string): string {
  const code = variant.charCodeAt(0);
  if (code > FULL_WIDTH_OFFSET) return String.fromCharCode(code - FULL_WIDTH_OFFSET);
  return String(code - (ZEROS.find((zero) => zero <= code) ?? code));
}

/** Without colour codes and other forms of ASCII, and with every character at its old offset. */
export const plainText = (text: string): string =>
  text.replace(COLOUR_CODE, (code) => INVISIBLE.repeat(code.length)).replace(VARIANT, toAscii);

/** Every number becomes a 0, so that a long list has few different lines. */
export const masked = (text: string): string => text.replace(/\d+/g, '0');

/** For a regular expression that matches just this text. */
export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Fit to quote in a message. */
export function shown(text: string): string {
  const visible = text
    .slice(0, 10 * MAX_SHOWN)
    .replace(COLOUR_CODE, '')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .trim();
  return visible.length > MAX_SHOWN ? `${visible.slice(0, MAX_SHOWN)}…` : visible;
}

/** A slice keeps the whole of its string in memory, and this copy does not. */
export const detached = (slice: string): string => ` ${slice}`.slice(1);

/* eslint-disable-next-line no-control-regex -- as above */
const UNFINISHED_CODE = /\x1b(?:\[[\d;?]{0,1000})?$/;

/** The same text, cut so that no colour code lies across two chunks. */
export function* withWholeCodes(chunks: Iterable<string>): Generator<string, void> {
  let held = '';
  for (const chunk of chunks) {
    const text = held + chunk;
    held = UNFINISHED_CODE.exec(text)?.[0] ?? '';
    yield text.slice(0, text.length - held.length);
  }
  yield held;
}
