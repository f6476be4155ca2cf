// Seeded recursive programs in C, C++ and Java that print their own variables as JSON.
// In a template, $ is the variable, # any small number, and @ an index from 0 to 3.
import { randomInt, randomLcg } from 'd3';

const printf = (format, ...values) =>
  `printf(${[JSON.stringify(format), ...values].join(', ').replaceAll('`', '\\"')});`;
const each = (header, comma, item, [open, close] = '[]') =>
  `${printf(open)} { int ${comma} = 0; for (${header}) { if (${comma}++) ${printf(',')} ${item} } } ${printf(close)}`;
const ints = (row, length, i = 'i') =>
  each(`int ${i} = 0; ${i} < ${length}; ${i}++`, `${i}s`, printf('%d', `${row}[${i}]`));
const grid = (rows, columns) => each(`int j = 0; j < ${rows}; j++`, 'js', ints('$[j]', columns));

/** Each is a declaration, how it is printed, and the ways to change it. */
const IN_C = [
  [
    'int $ = #;',
    printf('%d', '$'),
    '$ = #;',
    '$ += #;',
    '$++;',
    '--$;',
    '$ %= 7;',
    '$ = twice(#);',
    'bump(&$);',
    '{ int *p = &$; *p = #; }',
    'sscanf("42", "%d", &$);',
    '{ int t; t = $ = #; }',
  ],
  ['long long $ = 9007199254740993LL;', printf('`%lld`', '$'), '$ += #;'],
  ['double $ = 0.5;', printf('%.17g', '$'), '$ /= 3;', '$ += #;'],
  ["char $ = 'a';", printf('`%c`', '$'), "$ = 'k' + @;"],
  [
    'int $[4] = {#, #};',
    ints('$', 4),
    '$[@] = #;',
    '$[@]++;',
    '*($ + @) += #;',
    'bump(&$[@]);',
    'memset($, 0, sizeof $);',
    'memmove($, $ + 1, 3 * sizeof(int));',
  ],
  [
    'int $[8][8] = {0};',
    grid(8, 8),
    '$[4 + @][4 + @] = #;',
    'bump($[7] + @);',
    'memcpy($[6], $[7], sizeof $[6]);',
    'memset($, 0, sizeof $);',
  ],
  [
    'char $[40] = "ab";',
    printf('`%s`', '$'),
    'strcpy($, "né");',
    'if (strlen($) < 30) strcat($, "z");',
    'sprintf($, "%d", #);',
    "$[0] = 'x';",
    'sscanf("word", "%s", $);',
  ],
  [
    'int *$ = (int *) calloc(4, sizeof(int));',
    ints('$', 4),
    '$[@] = #;',
    '$ = (int *) realloc($, 4 * sizeof(int));',
    '{ int *alias = $; alias[@]--; }',
  ],
  [
    'struct Box $ = {#, {1, 2, 3, 4}};',
    `${printf('{`size`:%d,`items`:', '$.size')} ${ints('$.items', 4)} ${printf('}')}`,
    '$.size = #;',
    '$.items[@] = #;',
    'bump(&$.size);',
    '{ struct Box other = {#}; $ = other; other.size++; }',
    '{ struct Box *p = &$; p->items[@]++; }',
  ],
  [
    'struct Node *$ = NULL;',
    `for (struct Node *p = $; p; p = p->next) ${printf('{`key`:%d,`next`:', 'p->key')} ${printf('null')} for (struct Node *p = $; p; p = p->next) ${printf('}')}`,
    '$ = linked(#, $);',
    'prepend(&$, #);',
    'if ($) $->key = #;',
    'if ($) $->next = linked(#, $->next);',
    'if ($) { struct Node *old = $; $ = old->next; free(old); }',
  ],
];

const IN_CPP = [
  ...IN_C,
  ['bool $ = false;', 'cout << boolalpha << $;', '$ = !$;'],
  [
    'int $ = #;',
    printf('%d', '$'),
    'increase($);',
    '{ int &r = $; r = #; }',
    '{ int other = #; swap($, other); }',
    '(depth ? $ : $) = #;',
  ],
  [
    'vector<int> $(4, #);',
    ints('$', '$.size()'),
    '$.push_back(#);',
    'if ($.size() > 4) $.pop_back();',
    '$.insert($.begin() + @, #);',
    'if ($.size() > 4) $.erase($.begin() + @);',
    'if ($.size() > 5) $.erase($.begin(), $.begin() + 2);',
    '$.resize(4 + @);',
    '$.resize(6, #);',
    '$.assign(5, #);',
    '$.clear(); $ = {#, #, #, #};',
    'sort($.begin(), $.end());',
    'reverse($.begin() + 1, $.end());',
    'fill($.begin(), $.begin() + @, #);',
    'swap($[@], $[@]);',
    'for (int &item : $) item++;',
    'increase($.at(@));',
    '$.back() = #;',
    '*$.begin() = #;',
    '{ vector<int> other(4, #); swap($, other); other[0]++; }',
    '{ vector<int> other(2, #); $.insert($.begin() + @, other.begin(), other.end()); }',
  ],
  [
    'deque<int> $ = {#};',
    ints('$', '$.size()'),
    '$.push_front(#);',
    'if (!$.empty()) $.pop_front();',
    '$.emplace_back(#);',
  ],
  [
    'vector<vector<int>> $(4, vector<int>(4));',
    grid('$.size()', '$[j].size()'),
    '$[@][@] = #;',
    '$[@].push_back(#);',
    '$.push_back($[@]);',
    '$[@] = $[@];',
    'swap($[0], $[@]);',
    'reverse($.begin(), $.end());',
    '{ auto &row = $[@]; row[@]++; }',
  ],
  [
    'set<int> $;',
    each('int item : $', 'is', printf('%d', 'item')),
    '$.insert(#);',
    '$.insert(@);',
    '$.erase(@);',
    '$.clear();',
  ],
  [
    'map<int, int> $;',
    each('auto &[key, held] : $', 'is', printf('`%d`:%d', 'key', 'held'), '{}'),
    '$[@] = #;',
    '$[@]++;',
    'increase($[#]);',
    '$.insert({@, #});',
    '$.erase(@);',
    'for (auto &entry : $) entry.second++;',
    'if ($.count(1)) $.find(1)->second = #;',
    '$ = {{@, #}, {9, #}};',
  ],
  [
    'map<string, vector<int>> $;',
    each(
      'auto &entry : $',
      'js',
      printf('`%s`:', 'entry.first.c_str()') + ints('entry.second', 'entry.second.size()'),
      '{}',
    ),
    '$[to_string(@)].push_back(#);',
    '$.erase(to_string(@));',
  ],
  [
    'pair<int, string> $(#, "a");',
    printf('[%d,`%s`]', '$.first', '$.second.c_str()'),
    '$.first = #;',
    '$.second += "b";',
    '$ = make_pair(#, "c");',
  ],
  [
    'string $ = "abcd";',
    printf('`%s`', '$.c_str()'),
    '$ += "汉é";',
    "$ += 'x';",
    "$.append(190 + @, 'y');",
    "$[@] = 'z';",
    '$ = "four" + $;',
    '$ = "over";',
    '$.insert(@, "in");',
    '$.insert(0, "uv"); $.erase(@, 2);',
    "$.push_back('p'); $.push_back('q'); $.pop_back();",
    'swap($[0], $[@]);',
    'reverse($.begin(), $.begin() + 4);',
    'for (char byte : string("字")) $ += byte;',
  ],
  ['ostringstream $;', printf('`%s`', '$.str().c_str()'), '$ << # << "é";'],
  ['Counter $(#);', printf('{`count`:%d}', '$.count'), '$.add(#);', '$ = Counter(#);'],
];

const print = (text) => `System.out.print(${text.replaceAll('`', '\\"')});`;
const quoted = print('"`" + $ + "`"');

const IN_JAVA = [
  ['int $ = #;', print('$'), '$ = #;', '$ += #;', '$++;', '--$;', '$ >>= 1;', '$ = twice(#);'],
  ['long $ = 9007199254740993L;', quoted, '$ += #;'],
  ['double $ = 2;', print('$'), '$ /= 3;', '$ += #;'],
  ['float $ = 0.1f;', print('$'), '$ += @;'],
  ["char $ = 'a';", quoted, "$ = (char) ('汉' + @);"],
  ['boolean $ = false;', print('$'), '$ = !$;'],
  ['Integer $ = null;', print('"" + $'), '$ = #;', '$ = null;'],
  ['Colour $ = Colour.RED;', quoted, '$ = Colour.BLUE;'],
  ['String $ = "a";', quoted, '$ += #;', '$ = $.toUpperCase();'],
  [
    'StringBuilder $ = new StringBuilder("abcd");',
    quoted,
    '$.append(#).append("é");',
    '$.append("y".repeat(190 + @));',
    '$.insert(@, "in");',
    '$.append("uv").delete(@, 4).append("wx");',
    "$.append('p').deleteCharAt(@);",
    "$.setCharAt(@, 'z');",
    '$.setLength(4);',
    '$.reverse();',
  ],
  [
    'int[] $ = {#, #, #, #};',
    print('Arrays.toString($)'),
    '$[@] = #;',
    '$[@]++;',
    'bump($);',
    'Arrays.fill($, #);',
    'Arrays.sort($);',
    'System.arraycopy($, 1, $, 0, 3);',
    '$ = Arrays.copyOf($, 5);',
    '{ int[] alias = $; alias[@]--; }',
  ],
  [
    'int[][] $ = new int[8][8];',
    print('Arrays.deepToString($)'),
    '$[4 + @][4 + @] = #;',
    'bump($[7]);',
    '$[6] = $[7];',
    '$[5] = $[7].clone();',
  ],
  [
    'List<Integer> $ = new ArrayList<>(List.of(4, 3, 2, 1));',
    print('$'),
    '$.add(#);',
    '$.add(@, #);',
    '$.set(@, #);',
    'if ($.size() > 4) $.remove(@);',
    'if ($.size() > 4) $.remove(Integer.valueOf(3));',
    '$.clear(); $.addAll(List.of(1, 2, 3, 4));',
    'Collections.sort($);',
    'Collections.reverse($);',
    'Collections.swap($, @, @);',
  ],
  ['Stack<Integer> $ = new Stack<>();', print('$'), '$.push(#);', 'if (!$.empty()) $.pop();'],
  [
    'Deque<Integer> $ = new ArrayDeque<>();',
    print('$'),
    '$.push(#);',
    '$.offer(#);',
    '$.poll();',
    '$.pollLast();',
  ],
  [
    'List<List<Integer>> $ = new ArrayList<>();',
    print('$'),
    '$.add(new ArrayList<>());',
    'for (List<Integer> row : $) row.add(#);',
    'if (!$.isEmpty()) $.add($.get(0));',
  ],
  [
    'Set<Integer> $ = new TreeSet<>();',
    print('$'),
    '$.add(#);',
    '$.add(@);',
    '$.remove(@);',
    '$.clear();',
  ],
  [
    'Map<Integer, Integer> $ = new TreeMap<>();',
    print(
      '$.toString().replaceAll("=", "`:").replace(", ", ",`").replace("{", "{`").replace("`}", "}")',
    ),
    '$.put(@, #);',
    '$.put(#, #);',
    '$.remove(@);',
    '$.clear();',
  ],
  [
    'Node $ = null;',
    `for (Node p = $; p != null; p = p.next) ${print('"{`key`:" + p.key + ",`next`:"')} ${print('"null"')} for (Node p = $; p != null; p = p.next) ${print('"}"')}`,
    '$ = new Node(#, $);',
    'if ($ != null) $.add(#);',
    'if ($ != null) $.next = new Node(#, $.next);',
    'if ($ != null) $ = $.next;',
  ],
];

const C_HELPERS = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct Box { int size; int items[4]; };
struct Node { int key; struct Node *next; };
int twice(int n) { return 2 * n; }
void bump(int *place) { ++*place; }
struct Node *linked(int key, struct Node *next) {
  struct Node *node = (struct Node *) malloc(sizeof *node);
  node->key = key; node->next = next; return node;
}
void prepend(struct Node **head, int key) { *head = linked(key, *head); }`;

const CPP_HELPERS = `#include <bits/stdc++.h>
using namespace std;
${C_HELPERS}
void increase(int &place) { place++; }
struct Counter { int count; Counter(int first) : count(first) {} void add(int n) { count += n; } };`;

const JAVA_HELPERS = `enum Colour { RED, BLUE }
static class Node {
  int key; Node next;
  Node(int key, Node next) { this.key = key; this.next = next; }
  void add(int n) { key += n; }
}
static int twice(int n) { return 2 * n; }
static void bump(int[] row) { row[1]++; }`;

/** `outer` is the caller's variable `own`, passed so that the inner call can change it. */
const LANGUAGES = {
  c: { kinds: IN_C, own: 'int own = 0;', outer: 'int *outer', pass: '&own', held: '*outer' },
  cpp: { kinds: IN_CPP, own: 'int own = 0;', outer: 'int &outer', pass: 'own', held: 'outer' },
  java: {
    kinds: IN_JAVA,
    own: 'int[] own = {0};',
    outer: 'int[] outer',
    pass: 'own',
    held: 'outer[0]',
  },
};

export function programPrintingLocals(language, seed) {
  const { kinds, own, outer, pass, held } = LANGUAGES[language];
  const isJava = language === 'java';
  const random = randomInt.source(randomLcg(seed));
  const below = (count) => random(count)();
  const pick = (items) => items[below(items.length)];
  const text = (words) => (isJava ? print(JSON.stringify(words)) : printf(words));
  const filled = (template, name, isConstant) =>
    template
      .replaceAll('$', name)
      .replaceAll('@', () => below(4))
      .replaceAll('#', () => (isConstant || below(2) ? below(20) : `(depth + ${below(9)})`));
  const shown = (level, name, value) =>
    `${text(`[${level},{\`${name}\`:`)} ${value} ${text('}]\n')}`;
  const show = ({ name, kind, level }) => shown(level, name, filled(kind[1], name));

  // Taking the kinds in turn, and not by chance, has a few seeds meet them all.
  let count = seed * 7;
  const fresh = (level) => ({ name: `v${++count}`, kind: kinds[count % kinds.length], level });
  const declare = ({ name, kind, level }) => filled(kind[0], name, level === 0);

  function block(around, nesting) {
    let scope = around;
    const lines = [];
    const made = new Set();
    for (let turn = 0; turn < (nesting === 0 ? 14 : 4); turn++) {
      const choice = below(10);
      const variable = pick(scope);
      if (choice < 2 || turn === 0) {
        const shadows = !isJava && variable.level < 0 && !made.has(variable.name) && below(2);
        const added = { ...fresh(-1), ...(shadows && { name: variable.name }) };
        made.add(added.name);
        scope = [...scope.filter(({ name }) => name !== added.name), added];
        lines.push(declare(added), show(added));
      } else if (choice < 4 && nesting < 2) {
        const k = `k${nesting}`;
        const [open, close] = pick([
          ['{', '}'],
          [`for (int ${k} = 0; ${k} < 2; ${k}++) {`, `if (${k} == 0) continue; }`],
          ['do {', 'if (depth > 0) break; } while (depth < 0);'],
          ['switch (depth) { case 1: break; default: {', '} }'],
          ...(isJava ? [['try {', 'twice(1 / depth); } catch (ArithmeticException e) {}']] : []),
          ...(language === 'cpp' ? [['try {', 'throw 1; } catch (int e) {}']] : []),
        ]);
        lines.push(open, block(scope, nesting + 1), close, ...scope.slice(-3).map(show));
      } else {
        for (let change = 0; change < 3; change++)
          lines.push(filled(pick(variable.kind.slice(2)), variable.name), show(variable));
      }
      if (nesting === 0 && turn === 8) lines.push(`if (depth > 0) walk(depth - 1, ${pass});`);
    }
    const callers = isJava ? print('Arrays.toString(outer)') : printf('%d', held);
    lines.push(
      `${held} += ${1 + below(9)};`,
      shown(-2, 'own', callers),
      shown(-1, 'outer', callers),
    );
    return lines.join('\n');
  }

  const globals = [fresh(0), fresh(0), fresh(0)].filter(
    // C cannot call anything for a global's first value.
    ({ kind }) => language !== 'c' || !kind[0].includes('calloc'),
  );
  const [modifier, start] = isJava
    ? ['static ', 'public static void main(String[] args)']
    : ['', 'int main()'];
  const members = [
    ...globals.map((variable) => modifier + declare(variable)),
    `${modifier}void walk(int depth, ${outer}) {\n${own}\n${block(globals, 0)}\n}`,
    `${start} { ${own} walk(2, ${pass}); }`,
  ].join('\n');
  if (isJava) return `import java.util.*;\npublic class Main {\n${JAVA_HELPERS}\n${members}\n}`;
  return `${language === 'c' ? C_HELPERS : CPP_HELPERS}\n${members}`;
}
