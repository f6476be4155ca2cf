import type { ProgramLanguage } from '$lib/recording/events';
import type { Recording } from '$lib/recording/recording';
import { edited } from '$lib/hanoi/diagnosis/edits';
import type { Doctest } from './documented';
import type { FunctionText, Parameter } from './functions';
import { kindOfType } from './kinds';

/** A program with a call added. */
export interface AddedCall {
  readonly call: string;
  readonly source: string;
}

/** An argument, and the declaration that it needs first. */
interface Argument {
  readonly value: string;
  readonly declaration?: string;
}

const isScript = (language: ProgramLanguage): boolean =>
  language === 'python' || language === 'javascript';

/** A literal, as C, C++ or Java passes it. Undefined if it does not suit the type. */
function typedArgument(
  { name, type, isReference }: Parameter,
  literal: string,
  language: ProgramLanguage,
): Argument | undefined {
  const variable = (declaration: string): Argument => ({ value: name, declaration });
  const plain = isReference ? variable(`${type} ${name} = ${literal}`) : { value: literal };
  const items = /^[[{]([-\d,\s]*)[\]}]$/.exec(literal)?.[1];
  const standard = language === 'cpp' ? 'std::' : '';
  switch (kindOfType(type)) {
    case 'number':
      return /^-?\d[\w.]*$/.test(literal) ? plain : undefined;
    case 'letter':
      return /^'.'$/.test(literal) ? plain : undefined;
    case 'text':
      if (!literal.startsWith('"')) return undefined;
      // A string literal cannot be written to.
      if (type === 'char*') return variable(`char ${name}[] = ${literal}`);
      return isReference ? variable(`${standard}${type} ${name} = ${literal}`) : plain;
    case 'list':
      if (items === undefined) return undefined;
      if (type.endsWith('*')) return variable(`${type.slice(0, -1)} ${name}[] = {${items}}`);
      return type.includes('List')
        ? variable(`${type} ${name} = new ArrayList<>(${items && `List.of(${items})`})`)
        : variable(`${standard}${type} ${name} = {${items}}`);
    default:
      return /^\w+$/.test(type) && /^(true|false|\d+)$/.test(literal) ? plain : undefined;
  }
}

function printing(call: string, { prefix, body }: FunctionText, language: ProgramLanguage): string {
  const yields = /\byield\b/.test(body);
  if (!yields && !/\breturn\b *[^\s;}]|^\s*=?>\s*[^\s{]/.test(body)) return call;
  if (language === 'python') return `print(${yields ? `list(${call})` : call})`;
  if (language === 'javascript') return `console.log(${yields ? `[...${call}]` : call})`;
  if (/\bvoid\b|\[\]/.test(prefix)) return call;
  if (language === 'java') return `System.out.println(${call})`;
  const isText = /\bchar\s*\*|\bstring\b/.test(prefix);
  if (/<|\bstruct\b/.test(prefix) || (prefix.includes('*') && !isText)) return call;
  if (language === 'cpp') return `std::cout << ${call} << "\\n"`;
  if (isText) return call;
  return /\b(double|float)\b/.test(prefix)
    ? `printf("%g\\n", ${call})`
    : `printf("%lld\\n", (long long) ${call})`;
}

function receiverOf({ definition }: FunctionText, language: ProgramLanguage): string {
  const { owner, isStatic } = definition;
  if (!owner) return '';
  if (language === 'python' || language === 'cpp') return `${owner}().`;
  return isStatic ? `${owner}.` : `new ${owner}().`;
}

const appended = (source: string, lines: readonly string[]): string =>
  `${source.trimEnd()}\n\n${lines.join('\n')}\n`;

/** Java's main goes inside the function's own class. A main that calls nothing gives way to ours. */
function withMain(
  statements: string[],
  { definition }: FunctionText,
  recording: Recording,
): string {
  const { language, source } = recording.program;
  const lines = source.trimEnd().split('\n');
  const old = recording.definitions.find(({ name }) => name === 'main');
  const isJava = language === 'java';
  const heading = isJava ? 'public static void main(String[] args) {' : 'int main() {';
  const main = [heading, ...statements.map((statement) => `    ${statement};`), '}'];
  const added = ['', ...main.map((line) => (isJava ? `    ${line}` : line))];
  const edits = [{ line: (isJava ? definition.lastLine : lines.length) + 1, removed: 0, added }];
  if (old) edits.push({ line: old.line, removed: old.lastLine - old.line + 1, added: [] });
  const needsImport = main.some((line) => line.includes('new ArrayList'));
  const isImported = /import java\.util\.\*/.test(source);
  return `${needsImport && !isImported ? 'import java.util.*;\n' : ''}${edited(lines, edits)}\n`;
}

/** Undefined if the function's types do not take these literals. */
export function withCall(
  own: FunctionText,
  literals: readonly string[],
  recording: Recording,
): AddedCall | undefined {
  const { language, source } = recording.program;
  const callWith = (values: readonly string[]): string =>
    `${own.definition.name}(${values.join(', ')})`;
  const statementWith = (values: readonly string[]): string =>
    printing(receiverOf(own, language) + callWith(values), own, language);
  const call = callWith(literals);
  if (isScript(language)) {
    const statement = statementWith(literals) + (language === 'python' ? '' : ';');
    return { call, source: appended(source, [statement]) };
  }

  const typed = literals.map((literal, index) => {
    const parameter = own.parameters[index];
    return parameter && typedArgument(parameter, literal, language);
  });
  if (!typed.every((argument) => argument !== undefined)) return undefined;
  const statements = [
    ...typed.flatMap(({ declaration }) => declaration ?? []),
    statementWith(typed.map(({ value }) => value)),
  ];
  const braced = literals.map((literal) => literal.replace(/^\[(.*)\]$/, '{$1}'));
  return { call: callWith(braced), source: withMain(statements, own, recording) };
}

export function withDoctest(own: FunctionText, doctest: Doctest, source: string): AddedCall {
  const { setUp, statement, isShown } = doctest;
  const last = isShown ? printing(statement, own, 'python') : statement;
  return { call: statement.replace(/\s+/g, ' '), source: appended(source, [...setUp, last]) };
}
