import { entry } from './entry';

export const STRINGS = [
  entry(
    'count-letter',
    `
function count_letter(text, letter) {
  if (text === '') return 0;
  return (text[0] === letter ? 1 : 0) + count_letter(text.slice(1), letter);
}`,
    [
      '"", "a"',
      '"a", "a"',
      '"b", "a"',
      '"ab", "b"',
      '"aa", "a"',
      '"level", "l"',
      '"banana", "a"',
      '"banana", "x"',
    ],
  ),
  entry(
    'reverse-string',
    `
function reverse_string(text) {
  return text === '' ? '' : reverse_string(text.slice(1)) + text[0];
}`,
    ['""', '"a"', '"ab"', '"abc"', '"stop"', '"recursion"'],
  ),
  entry(
    'palindrome',
    `
function is_palindrome(text) {
  if (text.length < 2) return true;
  return text[0] === text.at(-1) && is_palindrome(text.slice(1, -1));
}`,
    ['""', '"a"', '"aa"', '"ab"', '"aba"', '"abb"', '"abca"', '"noon"', '"level"', '"abcxba"'],
  ),
  entry(
    'to-binary',
    `
function to_binary(n) {
  if (n < 0) throw new RangeError();
  return n < 2 ? String(n) : to_binary(Math.floor(n / 2)) + (n % 2);
}`,
    ['0', '1', '2', '3', '4', '6', '13', '100'],
  ),
];
