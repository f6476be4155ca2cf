// Recursive JavaScript programs that change their variables at random, and print them as they go.
import { randomLcg } from 'd3';

const PRELUDE = `
Map.prototype.toJSON = function () { return Object.fromEntries(this); };
Set.prototype.toJSON = Uint8Array.prototype.toJSON = function () { return [...this]; };
class Node { next = null; constructor(value) { this.value = value; } }
class Tree extends Node { children = []; }
let calls = 0, total = 0, shared = [1, 2, 3];
var board = Array.from({ length: 8 }, () => Array(8).fill(0));
loose = 0;`;

const show = (level, names) => `console.log(JSON.stringify([${level}, { ${names} }]));`;

const LOCALS = 'n, a, b, c, list, alias, grid, box, map, set, bytes, tree, kids, given';
const GLOBALS = 'total, shared, board, loose';

export function randomJavaScript(seed) {
  const random = randomLcg(seed);
  const int = (most) => Math.floor(random() * most);
  const pick = (items) => items[int(items.length)];
  const number = () =>
    pick(['a', 'b', 'c', 'n', `${int(9)}`, 'total', 'list.length', 'list.push(7)']);
  const scalar = () => pick(['a', 'b', 'c', 'total', 'loose', 'globalThis.loose']);
  const list = () =>
    pick(['list', 'alias', 'shared', 'given', 'kids', 'tree.children', 'grid[1]', 'box.items']);
  const key = () => pick(["'x'", "'y'", "'z'", '1', '2']);
  const cell = () =>
    pick([
      `board[${int(8)}][${int(8)}]`,
      `grid[0][${int(2)}]`,
      'box.count',
      'tree.value',
      `bytes[${int(4)}]`,
    ]);
  const target = () => pick([scalar, cell, () => `box[${key()}]`, () => `${list()}[${int(6)}]`])();
  const shown = () => (int(3) ? show(-1, LOCALS) : show(0, GLOBALS));

  const SIMPLE = [
    () => `${target()} = ${target()} = ${number()};`,
    () => `${pick([scalar, cell])()} ${pick(['+=', '-=', '^=', '||=', '&&=', '??='])} ${number()};`,
    () => `${pick([scalar, cell])()}${pick(['++', '--'])};`,
    () => `a = --${cell()} + (b)++;`,
    () => `[${target()}, ${target()}] = [${number()}, ${number()}];`,
    () => `[a, b = 4, ...alias] = [${number()}, undefined, 1, 2];`,
    () => `({ c, p: ${target()}, ...box.rest } = { c: ${number()}, p: 5, q: [n] });`,
    () => `${list()}.${pick(['push', 'unshift'])}(${pick(['', number(), `${number()}, 2`])});`,
    () => `${list()}.${pick(['pop()', 'shift()', 'reverse()', 'sort()', 'copyWithin(0, 1)'])};`,
    () =>
      `${list()}.splice(${pick(['', '1', '-1, 1', '0, 2, 5', '1, 0, 8, 9', '9, 1, 4', "'1', 1"])});`,
    () => `${pick([list(), 'bytes'])}.fill(${number()}${pick(['', ', 1, 3', ', -2', ', 3, 1'])});`,
    () => `Array.prototype.push.apply(${list()}, [4, 5]);`,
    () => `${list()}.length = ${int(5)};`,
    () => `delete ${pick([`box[${key()}]`, `${list()}[0]`, '(box.rest)', 'box?.x'])};`,
    () => `alias = ${pick([list(), `${list()}.slice(1)`, `[...${list()}]`])};`,
    () => `${pick(['box.items', 'grid[1]', 'kids', 'tree.children'])} = ${list()};`,
    () => `box[[a, 1]] = { inner: [${number()}] };`,
    () =>
      `map.${pick([`set(${key()}, ${number()})`, `set('l', ${list()})`, `delete(${key()})`, 'clear()'])};`,
    () => `set.${pick([`add(${number()})`, `delete(${number()})`, 'add(1).add(2)', 'clear()'])};`,
    () => `bytes.${pick(['set([9, 300], 1)', 'sort()', 'reverse()', 'subarray(1)[1] = 77'])};`,
    () => `Object.assign(${pick(['box', list()])}, { 0: ${number()} }, null, { y: 1 });`,
    () =>
      `Reflect.${pick(["set(box, 'x', 3)", "deleteProperty(box, 'y')", `set(${list()}, 1, 6)`])};`,
    () =>
      `Object.defineProperty(box, 'z', { value: 2, enumerable: true, writable: true, configurable: true });`,
    () => `new Proxy(${list()}, {})${pick(['.push(3)', '[0] = 8'])};`,
    () => `tree.next = Object.assign(new Tree(${number()}), { next: tree.next });`,
    () => `if (tree.next) tree.next = tree.next.next;`,
    () => `if (n > 0 && calls++ < 4) ${scalar()} = walk(n - 1, ${list()});`,
    shown,
    shown,
    shown,
  ];
  const NESTED = [
    (body) => `{ let a = ${int(9)}, list = [b]; ${body} }`,
    (body) => `for (let c = 0, i = 0; i < 2; i++, c++) { ${body} ${show(-1, 'i')} }`,
    (body) => `for (let b of [4, 5]) { ${body} if (b === 4) continue; }`,
    (body) => `for (${target()} of [1, 2]) { ${body} }`,
    (body) => `for (const k in { p: 1, q: 2 }) { ${show(-1, 'k')} ${body} }`,
    (body) => `do { let c = 8; ${body} if (c) break; } while (false);`,
    (body) => `try { let b = 3; ${body} throw 6; } catch (a) { ${shown()} } finally { c++; }`,
    (body) => `switch (n) { case 0: case 1: case 2: let b = 1; ${body} }`,
    (body) =>
      `if (${number()} % 2) { var late = ${number()}; ${body} } ${show(-1, 'late: late ?? null')}`,
    () => `(() => { a++; list.push(a); ${show(-2, LOCALS)} })();`,
    () => `{ const bump = () => { c += 2; }; { let c = 0; bump(); ${shown()} } }`,
    () =>
      `for (const step of (function* () { yield ++a; })()) { b += step; ${show(-2, 'a, b, step')} }`,
  ];
  const statements = (count, depth) =>
    Array.from({ length: count }, () =>
      depth > 0 && int(4) === 0 ? pick(NESTED)(`\n${statements(2, depth - 1)}\n`) : pick(SIMPLE)(),
    ).join('\n');

  return `${PRELUDE}
function walk(n, given) {
  let a = n, b = 1;
  var c = 2, list = [3, 1, 2], alias = list, grid = [[0, 0], [1]];
  const box = { count: 0, items: [] }, map = new Map(), set = new Set(), bytes = new Uint8Array(4);
  let tree = new Tree(n), kids = tree.children;
${statements(14, 2)}
  ${show(-1, LOCALS)}
  return n;
}
walk(2, shared);
${show(0, GLOBALS)}`;
}
