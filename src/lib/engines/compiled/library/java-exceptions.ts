import { unsupported } from '../core/errors';
import { lineageOf, type ClassType } from '../core/types';
import type { Cells } from '../core/values';

/** Each standard exception, under the one that it is a kind of. */
const KINDS: Readonly<Record<string, string>> = {
  Throwable: 'Exception Error',
  Error: 'AssertionError StackOverflowError OutOfMemoryError',
  Exception: 'RuntimeException IOException InterruptedException CloneNotSupportedException',
  RuntimeException:
    'ArithmeticException ClassCastException ConcurrentModificationException IllegalArgumentException IllegalStateException IndexOutOfBoundsException NullPointerException NoSuchElementException EmptyStackException NegativeArraySizeException UnsupportedOperationException',
  IllegalArgumentException:
    'NumberFormatException IllegalFormatConversionException MissingFormatArgumentException',
  IndexOutOfBoundsException: 'ArrayIndexOutOfBoundsException StringIndexOutOfBoundsException',
  NoSuchElementException: 'InputMismatchException',
};

/** Their declarations, in Java. */
export const JAVA_EXCEPTIONS = Object.entries(KINDS)
  .flatMap(([parent, names]) =>
    names.split(' ').map(
      (name) => `class ${name} extends ${parent} {
  ${name}() {}
  ${name}(String message) { super(message); }
  ${name}(String message, Throwable cause) { super(message, cause); }
  ${name}(Throwable cause) { super("" + cause, cause); }
}`,
    ),
  )
  .join('\n');

/** With its package, or the classes that it is inside. */
export function fullNameOf({ name, space, declaration }: ClassType): string {
  const outer = space.parent?.outward.find(({ owner }) => owner)?.owner;
  const home = /^IO/.test(name)
    ? 'io'
    : name === 'ParseException'
      ? 'text'
      : /^(NoSuch|Input|Empty|Concurrent)|Format(Conv|Arg)/.test(name)
        ? 'util'
        : 'lang';
  return declaration.line === 0
    ? `java.${home}.${name}`
    : outer
      ? `${fullNameOf(outer)}$${name}`
      : [declaration.packageName ?? [], name].flat().join('.');
}

/** Java describes the very expression that was null, or the modules of two classes. */
export function messageOf(exception: Cells): string | null {
  const { name } = exception.type as ClassType;
  const [message = null] = exception as (string | null)[];
  const isOurs =
    (name === 'NullPointerException' && message === null) ||
    (name === 'ClassCastException' && message?.startsWith('class ')) ||
    message === 'arraycopy: out of bounds';
  return isOurs ? unsupported(`the message of this ${name}`) : message;
}

export function exceptionText(exception: Cells): string {
  const type = exception.type as ClassType;
  const [message] = lineageOf(type).some(({ name }) => name === 'Throwable') ? exception : [];
  return `${fullNameOf(type)}${typeof message === 'string' ? `: ${message}` : ''}`;
}
