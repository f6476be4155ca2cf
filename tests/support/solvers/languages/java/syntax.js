import { bracketed, isValue } from '../../sentences.js';
import { block, formatted, quoted, spaced, typedSyntax } from '../common.js';

const joined = (parts) =>
  parts.map((part) => (isValue(part) ? bracketed(part.code) : quoted(part))).join(' + ');

export function syntax({ formatting }) {
  const common = typedSyntax('String', 'static ');
  const hasFormat = (parts) => formatting === 'template' && parts.length > 1;
  const output = (method, parts, end) =>
    hasFormat(parts)
      ? `System.out.printf(${formatted([...parts, end])});`
      : `System.out.${method}(${joined(parts)});`;
  return {
    ...common,
    constant: (name, value) => `static final int ${name} = ${value};`,
    lookup(type, name, keys, values) {
      if (!type.includes('<')) {
        return { declaration: common.array(type, name, values), at: (key) => `${name}[${key}]` };
      }
      // Java has no arrays of a generic type.
      const declaration = common.global(`List<${type}>`, name, `List.of(${values.join(', ')})`);
      return { declaration, at: (key) => `${name}.get(${key})` };
    },
    text: (parts) => (hasFormat(parts) ? `String.format(${formatted(parts)})` : joined(parts)),
    print: (parts) => output('println', parts, '%n'),
    write: (parts) => output('print', parts, ''),
    read: (name, prompt) => [
      `System.out.print(${quoted(prompt)});`,
      `${name} = new Scanner(System.in).nextInt();`,
    ],
    program: (sections, main) => [
      'import java.util.*;',
      '',
      ...block(
        'public class Main',
        spaced([...sections, block('public static void main(String[] args)', main)]),
      ),
    ],
  };
}
