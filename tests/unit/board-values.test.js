// Each program prints its data at the start and after every change. Between calls, the board's
// value must therefore be the last line printed.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, play, walk } from '../support/boards.js';
import { FULL } from '../support/sample.js';

const RUNS = { seed: 14, numRuns: FULL ? 60 : 4 };
const json = JSON.stringify;
const braces = (rows) => json(rows).replaceAll('[', '{').replaceAll(']', '}');

const spread = `fill(g, r + 1, c); fill(g, r, c + 1); fill(g, r - 1, c); fill(g, r, c - 1);`;
const paint = (show) => `if (r < 0 || c < 0 || r > 2 || c > 3 || g[r][c] != 0) return;
g[r][c] = 2;
${show};
${spread}`;
const PRINT_ROWS = `for (int i = 0; i < 3; i++) printf("%s[%d,%d,%d,%d]%s", i ? "," : "[", g[i][0], g[i][1], g[i][2], g[i][3], i == 2 ? "]\\n" : "")`;

const FLOOD_FILL = {
  python: (rows) => `def fill(g, r, c):
    if r < 0 or c < 0 or r > 2 or c > 3 or g[r][c] != 0: return
    g[r][c] = 2
    print(g)
    ${spread}
fill(${json(rows)}, 0, 0)`,
  javascript: (rows) =>
    `function fill(g, r, c) {\n${paint('console.log(JSON.stringify(g))')}\n}\nfill(${json(rows)}, 0, 0);`,
  java: (rows) => `import java.util.*;
class Main {
static void fill(int[][] g, int r, int c) {\n${paint('System.out.println(Arrays.deepToString(g))')}\n}
public static void main(String[] args) {\nint[][] g = ${braces(rows)};\nfill(g, 0, 0);\n}\n}`,
  cpp: (rows) => `#include <cstdio>\n#include <vector>\nusing namespace std;
void fill(vector<vector<int>> &g, int r, int c) {\n${paint(`printf("[[%d,%d,%d,%d],[%d,%d,%d,%d],[%d,%d,%d,%d]]\\n", ${rows.flatMap((row, r) => row.map((_, c) => `g[${r}][${c}]`))})`)}\n}
int main() {\nvector<vector<int>> g = ${braces(rows)};\nfill(g, 0, 0);\n}`,
  c: (rows) => `#include <stdio.h>
void fill(int g[3][4], int r, int c) {\n${paint(PRINT_ROWS)}\n}
int main(void) {\nint g[3][4] = ${braces(rows)};\nfill(g, 0, 0);\n}`,
};

const treeOf = ([value, ...rest]) =>
  value === undefined
    ? null
    : {
        value,
        left: treeOf(rest.filter((other) => other < value)),
        right: treeOf(rest.filter((other) => other > value)),
      };
const written = (tree, make, none) =>
  tree
    ? `${make}(${tree.value}, ${written(tree.left, make, none)}, ${written(tree.right, make, none)})`
    : none;
const valuesIn = (tree) =>
  tree ? [tree.value, ...valuesIn(tree.left), ...valuesIn(tree.right)] : [];
const subtree = (tree, value) =>
  !tree || tree.value === value ? tree : (subtree(tree.left, value) ?? subtree(tree.right, value));

const MIRROR = {
  python: (tree) => `import json
class Node:
    def __init__(self, value, left, right):
        self.value, self.left, self.right = value, left, right
def mirror(node):
    if node is None: return
    mirror(node.left)
    node.left, node.right = node.right, node.left
    print(json.dumps(root, default=vars))
    mirror(node.left)
root = ${written(tree, 'Node', 'None')}
mirror(root)`,
  javascript: (tree) => `const root = ${json(tree)};
function mirror(node) {
  if (node === null) return;
  mirror(node.left);
  [node.left, node.right] = [node.right, node.left];
  console.log(JSON.stringify(root));
  mirror(node.left);
}
mirror(root);`,
};

const trusts = fc.array(fc.constantFrom(false, false, false, true), { minLength: 3, maxLength: 9 });
const row = fc.array(fc.constantFrom(0, 0, 0, 1), { minLength: 4, maxLength: 4 });
const grids = fc.array(row, { minLength: 3, maxLength: 3 }).filter(([[first]]) => first === 0);
const trees = fc.uniqueArray(fc.integer({ min: 1, max: 99 }), { minLength: 2, maxLength: 8 });

/** Each stop, with the board there and the data as the program last printed it. */
function* stopsWithData(playback, trusted, initial) {
  for (const { run, moment, scene } of walk(playback, trusted)) {
    const printed = run.recording.output.slice(0, run.printedAt(moment.position)).split('\n');
    const isInsideALine = printed.at(-1) !== '';
    const data = printed.length > 1 ? JSON.parse(printed.at(-2)) : initial;
    if (!isInsideALine) yield { board: boardOf(playback), data, call: scene.stack.at(-1) };
  }
}

test.each(Object.keys(FLOOD_FILL))('in %s, a grid is the program’s own', async (language) => {
  const property = fc.asyncProperty(grids, trusts, async (rows, trusted) => {
    const playback = await play(language, FLOOD_FILL[language](rows));
    const stops = [...stopsWithData(playback, trusted, rows)];
    expect(stops).not.toEqual([]);
    for (const { board, data } of stops) expect(board).toMatchObject({ kind: 'grid', value: data });
  });
  await fc.assert(property, RUNS);
});

test.each(Object.keys(MIRROR))('in %s, a tree is the program’s own', async (language) => {
  const property = fc.asyncProperty(trees.map(treeOf), trusts, async (tree, trusted) => {
    const playback = await play(language, MIRROR[language](tree));
    const stops = [...stopsWithData(playback, trusted, tree)];
    expect(stops).not.toEqual([]);
    for (const { board, data, call } of stops) {
      expect([board.kind, board.value]).toEqual(['links', data]);
      if (call?.name !== 'mirror') continue;
      const node = call.recording.objectOf(call.values[0]);
      const reached = valuesIn(node && subtree(data, node.cellsAt(call.start)[1]));
      expect(board.part.toSorted()).toEqual(reached.toSorted());
    }
  });
  await fc.assert(property, RUNS);
});
