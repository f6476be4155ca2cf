import type { Definition, ProgramLanguage } from '$lib/recording/events';
import { maskedSource } from '$lib/recording/tokens';
import { isNode, type Datum } from '../data';
import { entryOf, isScript, ownParameters, type Entry } from './entry';
import { declaredItem, type Layout } from './layout';
import { NODE_KINDS, NODES, type NodeKind } from './surroundings';
import { SET_UP } from './test-code';

/** A program, and how to call its function. */
export interface Callee {
  readonly language: ProgramLanguage;
  readonly source: string;
  readonly entry: Entry;
  readonly layout: Layout;
  /** In C, C++ and Java. */
  readonly definitions: readonly Definition[];
  readonly skippedLine?: number;
}

export interface DriverOptions {
  /** After each call this function is called, in a script with the call's result. */
  readonly marker?: string;
  /** In a script: an error in one call does not keep the next from being made. */
  readonly goesOn?: boolean;
}

/** A name that the program does not use. */
export function freeName(name: string, source: string): string {
  while (new RegExp(String.raw`\b${name}\b`).test(source)) name += '_';
  return name;
}

const NOTHING = { python: 'None', javascript: 'null', c: 'NULL', cpp: 'nullptr', java: 'null' };

const indented = (lines: readonly string[]): string[] => lines.map((line) => `    ${line}`);

/** A Java class that is declared inside another needs that one's name in front. */
function qualified(type: string, source: string): string {
  const open: (string | undefined)[] = [];
  const parts = /\b(?:class|interface|record)\s+(\w+)[^{]*\{|[{}]/g;
  for (const [text, name] of maskedSource(source, 'java').matchAll(parts)) {
    if (name === type) return [...open, type].join('.');
    if (text === '}') open.pop();
    else open.push(name);
  }
  return type;
}

/** Writes the code that builds arguments and makes calls. */
class Driver {
  /** The type that each kind of node has been built as. */
  private readonly nodeTypes = new Map<NodeKind, string>();
  private declarations: string[] = [];
  private variables = 0;

  constructor(
    private readonly callee: Callee,
    private readonly options: DriverOptions,
  ) {}

  text(cases: readonly (readonly Datum[])[]): string {
    const { language, source } = this.callee;
    const { marker } = this.options;
    const calls = cases.flatMap((values) => this.statementsFor(values));
    const setUp = this.callee.definitions.find(({ name }) => name === SET_UP);
    if (setUp) calls.unshift(`${entryOf(setUp, language).receiver}${SET_UP}();`);
    const helpers = NODE_KINDS.flatMap((kind) =>
      this.nodeTypes.has(kind) ? this.builderOf(kind) : [],
    );
    const markers = {
      python: `def ${marker}(*answer): pass`,
      javascript: `function ${marker}(...answer) {}`,
      c: `void ${marker}(void) {}`,
      cpp: `void ${marker}() {}`,
      java: `static void ${marker}() {}`,
    };
    if (marker) helpers.push(markers[language]);
    if (helpers.length > 0) helpers.push('');
    if (isScript(language)) return [...helpers, ...calls].join('\n');
    if (language !== 'java')
      return [...helpers, 'int main() {', ...indented(calls), '}'].join('\n');
    const main = ['public static void main(String[] args) {', ...indented(calls), '}'];
    return [`class ${freeName('Main', source)} {`, ...indented([...helpers, ...main]), '}'].join(
      '\n',
    );
  }

  private statementsFor(values: readonly Datum[]): string[] {
    const { language, entry, layout } = this.callee;
    const { marker, goesOn } = this.options;
    this.declarations = [];
    const passed = layout.places.flatMap(({ value: place, length }, index) => {
      const value = values[index] ?? null;
      const text = this.argument(value, entry.types?.[place] ?? '');
      return length && Array.isArray(value) ? [text, `${value.length}`] : text;
    });
    if (layout.resultLength !== undefined) passed.push(`&${this.variable('int', '0')}`);
    const call = `${entry.receiver}${entry.name}(${passed.join(', ')})`;
    if (!isScript(language))
      return [...this.declarations, `${call};`, ...(marker ? [`${marker}();`] : [])];
    const statement = `${marker ?? (language === 'python' ? 'print' : 'console.log')}(${call})`;
    if (language === 'python')
      return goesOn ? [`try: ${statement}`, `except Exception: ${marker}()`] : [statement];
    return [goesOn ? `try { ${statement}; } catch { ${marker}(); }` : `${statement};`];
  }

  private variable(type: string, value: string, suffix = ''): string {
    const name = freeName(`input${++this.variables}`, this.callee.source);
    this.declarations.push(`${type} ${name}${suffix} = ${value};`);
    return name;
  }

  /** What a reference or a pointer can be taken of. */
  private argument(value: Datum, declared: string): string {
    const { language } = this.callee;
    const text = this.literal(value, declared);
    const isDeclared = /^input\d/.test(text);
    if (
      language !== 'cpp' ||
      isDeclared ||
      (typeof value !== 'string' && typeof value !== 'object')
    )
      return text;
    return this.variable(declared.replace(/\b(vector|string)\b/g, 'std::$1'), text);
  }

  private literal(value: Datum, declared: string): string {
    const { language } = this.callee;
    if (value === null) return NOTHING[language];
    if (Array.isArray(value)) return this.list(value, declared);
    if (isNode(value)) {
      const kind = 'next' in value ? 'linked' : 'tree';
      this.nodeTypes.set(kind, declared.replace('*', '') || NODES[kind].type);
      const parts = NODES[kind].links.map((link) => this.literal(value[link] ?? null, declared));
      return `${this.builderName(kind)}(${[value.val, ...parts].join(', ')})`;
    }
    if (typeof value === 'boolean')
      return language === 'python'
        ? value
          ? 'True'
          : 'False'
        : `${language === 'c' ? Number(value) : value}`;
    if (typeof value === 'number') {
      if (/^(double|Double)$/.test(declared) && Number.isInteger(value)) return `${value}.0`;
      return /^long$/i.test(declared)
        ? `${value}L`
        : declared === 'float'
          ? `(float) ${value}`
          : `${value}`;
    }
    const quoted = JSON.stringify(value);
    if (/^(char|Character)$/.test(declared)) return `'${String(value).replace(/['\\]/, '\\$&')}'`;
    // A string literal cannot be written to.
    return declared === 'char*' ? this.variable('char', quoted, '[]') : quoted;
  }

  private list(values: readonly Datum[], declared: string): string {
    const item = declaredItem(declared) ?? '';
    const items = values.map((value) => this.literal(value, item)).join(', ');
    if (!declared) return `[${items}]`;
    // C has no empty array.
    if (declared.endsWith('*')) return this.variable(item, `{${items || 0}}`, '[]');
    if (declared.endsWith('[]')) return `new ${declared} {${items}}`;
    if (declared.startsWith('vector')) return `{${items}}`;
    const made = declared.startsWith('Linked') ? 'LinkedList' : 'ArrayList';
    return this.variable(declared, `new ${made}<>(${items && `List.of(${items})`})`);
  }

  private builderName(kind: NodeKind): string {
    return freeName(kind === 'linked' ? 'make_list' : 'make_tree', this.callee.source);
  }

  private builderOf(kind: NodeKind): string[] {
    const { language, source, definitions } = this.callee;
    const [name, type, { links }] = [
      this.builderName(kind),
      this.nodeTypes.get(kind) ?? '',
      NODES[kind],
    ];
    const fields = ['val', ...links];
    const stores = (dot: string, end: string): string[] =>
      fields.map((field) => `node${dot}${field} = ${field}${end}`);
    if (language === 'python')
      return [
        `def ${name}(${fields.join(', ')}):`,
        ...indented([`node = ${type}(val)`, ...stores('.', ''), 'return node']),
      ];
    if (language === 'javascript')
      return [
        `function ${name}(${fields.join(', ')}) {`,
        `    return Object.assign(new ${type}(val), { ${fields.join(', ')} });`,
        '}',
      ];

    const counts = definitions
      .filter((one) => one.owner === type && one.name === type)
      .map((one) => ownParameters(one).length);
    const given =
      counts.length === 0 || counts.includes(0) ? [] : counts.includes(1) ? ['val'] : fields;
    const own =
      language === 'c' && new RegExp(String.raw`\bstruct\s+${type}\b`).test(source)
        ? `struct ${type}`
        : language === 'java'
          ? qualified(type, source)
          : type;
    const held = language === 'java' ? own : `${own}*`;
    const made = language === 'c' ? `malloc(sizeof(${own}))` : `new ${own}(${given.join(', ')})`;
    const heading = `${language === 'java' ? 'static ' : ''}${held} ${name}(int val, ${links.map((link) => `${held} ${link}`).join(', ')}) {`;
    return [
      heading,
      ...indented([
        `${held} node = ${made};`,
        ...stores(language === 'java' ? '.' : '->', ';'),
        'return node;',
      ]),
      '}',
    ];
  }
}

/** The program, followed by a call of its function for each list of arguments. */
export const withCalls = (
  callee: Callee,
  cases: readonly (readonly Datum[])[],
  options: DriverOptions = {},
): string => `${callee.source}\n\n${new Driver(callee, options).text(cases)}\n`;
