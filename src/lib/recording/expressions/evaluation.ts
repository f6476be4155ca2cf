import { bisector } from 'd3';
import { isReceiver } from '../events';
import type { RecordedCall } from '../recorded-call';
import { Snapshot } from '../snapshot';
import { textOf } from '../text';
import { binary, numberLiteral, stringLiteral, stringOf, unary } from './arithmetic';
import type { Code } from './code';
import { datumText, isHeld, isTrue, lookUp, type Datum } from './data';
import { libraryResult, sliceOf } from './library';
import { isAnd, isOr, lookupIn, precedenceOf, type CallSyntax, type Syntax } from './syntax';
import { callsIn, listed, operand, termOf, written, type Term } from './terms';
import type { Visit } from './visits';

const CONSTANTS = new Map<string, Datum>([
  ...['True', 'true'].map((word) => [word, true] as const),
  ...['False', 'false'].map((word) => [word, false] as const),
  ...['None', 'null', 'NULL', 'nullptr'].map((word) => [word, null] as const),
  ['Infinity', Infinity],
]);
const NAMESPACE = /^(Math|math|std|String|Integer|Long|Character|BigInteger|Number)$/;
const MAX_RESULT = 200;
const MAX_CALLS = 64;
const callsBefore = bisector(({ start }: RecordedCall) => start).left;

/** Fills in the expressions of one visit to a line. What it cannot work out is undefined. */
export class Evaluation {
  private readonly snapshot: Snapshot;

  constructor(
    private readonly code: Code,
    private readonly call: RecordedCall,
    private readonly visit: Visit,
    /** Gives a variable or a cell as the recursive calls that it came from, if it did. */
    private readonly origin?: (
      place: readonly Syntax[],
      value: Datum | undefined,
    ) => Term | undefined,
  ) {
    this.snapshot = new Snapshot(code.recording, visit.start);
  }

  valueOf(node: Syntax): Datum | undefined {
    return this.term(node)?.value;
  }

  isTrue(node: Syntax): boolean | undefined {
    return isTrue(this.valueOf(node), this.code.language);
  }

  /** The calls that were made in this visit by some part of an expression. */
  callsWithin({ from, to }: Syntax): RecordedCall[] {
    const { calls } = this.call;
    const first = callsBefore(calls, this.visit.start);
    return calls
      .slice(first, Math.min(callsBefore(calls, this.visit.end), first + MAX_CALLS))
      .filter((call) => from < (call.to ?? 0) && (call.to ?? 0) <= to);
  }

  /** The call that an expression made, and not one that a library made on its behalf. */
  callAt(node: CallSyntax): RecordedCall | undefined {
    const [only, other] = this.callsWithin(node).filter(({ to }) => to === node.to);
    if (!only || other) return undefined;
    const { name, parameters } = this.code.roles.definitionOf(only);
    const given = parameters.filter((parameter) => !isReceiver(parameter.name));
    const isAlias =
      !node.object &&
      given.length === node.items.length &&
      only.definition === this.call.definition;
    return name === node.name || isAlias ? this.code.behind(only) : undefined;
  }

  /** The branch of a ternary that was taken. */
  branchOf({ test, yes, no }: Syntax & { kind: 'ternary' }): Syntax | undefined {
    const called = [yes, no].find((branch) => this.callsWithin(branch).length > 0);
    const holds = called ? called === yes : this.isTrue(test);
    return holds === undefined ? undefined : holds ? yes : no;
  }

  term(node: Syntax): Term | undefined {
    const { language } = this.code;
    switch (node.kind) {
      case 'number': {
        const value = numberLiteral(node.text, language);
        return typeof value === 'bigint' ? this.known(value) : this.known(value, node.text);
      }
      case 'string':
        return this.known(stringLiteral(node.text, language));
      case 'name':
        return this.place([node], this.variable(node.text));
      case 'group': {
        const inner = this.term(node.inner);
        return inner && inner.precedence < Infinity ? { ...inner, isGrouped: true } : inner;
      }
      case 'unary':
        return this.unary(node.operator, this.term(node.operand));
      case 'assignment':
        return node.operator
          ? this.binary(node.operator, this.term(node.left), this.term(node.right))
          : this.term(node.right);
      case 'binary':
        return isAnd(node.operator) || isOr(node.operator)
          ? this.logical(node)
          : this.binary(node.operator, this.term(node.left), this.term(node.right));
      case 'ternary': {
        const branch = this.branchOf(node);
        return branch && this.term(branch);
      }
      case 'call':
        return this.called(node);
      case 'member':
        return this.member(node);
      case 'index':
        return this.indexed(node.object, node.index);
      case 'slice': {
        const bounds = node.bounds.map((bound) => bound && (this.plain(bound) ?? null));
        if (bounds.includes(null) || bounds[2] !== undefined) return undefined;
        return this.known(sliceOf(this.plain(node.object), bounds[0], bounds[1]));
      }
      case 'template':
        return node.items
          .map((item) => this.term(item))
          .map((term) =>
            term && callsIn(term).length > 0 ? term : this.known(stringOf(term?.value, language)),
          )
          .reduce(
            (left, right, index) => (index === 0 ? right : this.binary('+', left, right)),
            this.known(''),
          );
      default: {
        const items = this.terms(node.items);
        const [left, right] =
          node.kind === 'list' ? ['[', ']'] : ['(', items?.length === 1 ? ',)' : ')'];
        return items && termOf([left, ...listed(items), right], valuesOf(items));
      }
    }
  }

  binary(operator: string, left: Term | undefined, right: Term | undefined): Term | undefined {
    if (!left || !right || left.inner.length + right.inner.length > MAX_CALLS) return undefined;
    const { language } = this.code;
    const value = binary(operator, left.value, right.value, language);
    const precedence = precedenceOf(operator, language);
    const [sign, last] = left.parts.slice(-2);
    const isFactor =
      sign === ' * ' && typeof last === 'object' && last.term === right && !last.isSquared;
    if (operator === '*' && callsIn(right).length > 0 && (left === right || isFactor)) {
      const square = { ...operand(right, Infinity), isSquared: true };
      return termOf(
        [...(left === right ? [] : left.parts.slice(0, -1)), square],
        value,
        precedence,
      );
    }
    // Powers group to the right, and Python would chain two comparisons.
    const groupsLeft = operator !== '**' && typeof value !== 'boolean';
    const parts = [
      operand(left, precedence + (groupsLeft ? 0 : 1)),
      ` ${operator} `,
      operand(right, precedence + 1),
    ];
    return this.folded(termOf(parts, value, precedence));
  }

  private known(value: Datum | undefined, text?: string): Term | undefined {
    return value === undefined ? value : termOf([text ?? datumText(value, this.snapshot)], value);
  }

  /** A term with no recursive call is its value, unless that is the longer, as for `1 / 3`. */
  private folded(term: Term): Term | undefined {
    if (term.inner.length > 0) return term;
    const value = this.known(term.value);
    const lengthOf = (one: Term): number => written({ term: one }, { isDone: () => true }).length;
    return value && typeof term.value === 'number' && lengthOf(value) > lengthOf(term)
      ? term
      : value;
  }

  private terms(nodes: readonly Syntax[]): Term[] | undefined {
    const terms = nodes.map((node) => this.term(node));
    return terms.every((term) => term !== undefined) ? terms : undefined;
  }

  /** The value of an expression that owes nothing to a recursive call. */
  private plain(node: Syntax): Datum | undefined {
    const term = this.term(node);
    return term && callsIn(term).length === 0 ? term.value : undefined;
  }

  private variable(name: string): Datum | undefined {
    return CONSTANTS.has(name)
      ? CONSTANTS.get(name)
      : this.code.variable(name, this.call, this.visit.start);
  }

  private place(place: readonly Syntax[], value: Datum | undefined): Term | undefined {
    return this.origin?.(place, value) ?? this.known(value);
  }

  private unary(operator: string, inner: Term | undefined): Term | undefined {
    if (!inner) return undefined;
    const { language } = this.code;
    if (operator === '*') return this.known(lookUp(inner.value, 0n, language));
    const precedence = precedenceOf(operator === 'not' ? 'not' : 'unary', language);
    const parts = [/^[n(]/.test(operator) ? `${operator} ` : operator, operand(inner, Infinity)];
    return this.folded(termOf(parts, unary(operator, inner.value, language), precedence));
  }

  /** The right side is there only if it was run, and the left only if it has a call to wait for. */
  private logical({
    operator,
    left: first,
    right: second,
  }: Syntax & { kind: 'binary' | 'assignment' }): Term | undefined {
    const { language } = this.code;
    const left = this.term(first);
    const holds =
      this.callsWithin(second).length > 0 ? isAnd(operator) : isTrue(left?.value, language);
    if (holds === isOr(operator)) return left;
    const right = this.term(second);
    if (!left || callsIn(left).length === 0) return holds === undefined ? undefined : right;
    const precedence = precedenceOf(operator, language);
    return (
      right &&
      termOf(
        [operand(left, precedence), ` ${operator} `, operand(right, precedence)],
        right.value,
        precedence,
      )
    );
  }

  private member(node: Syntax & { kind: 'member' }): Term | undefined {
    const { language } = this.code;
    const object = this.plain(node.object);
    if (object === undefined) return undefined;
    const field = isHeld(object) ? lookUp(object, node.name, language) : undefined;
    if (field === undefined && /^(length|size)$/.test(node.name))
      return this.known(libraryResult(node.name, [object], language));
    const isReal = typeof field === 'bigint' && this.code.isReal(node.name, this.call);
    return this.place([node], isReal ? Number(field) : field);
  }

  private indexed(container: Syntax, key: Syntax): Term | undefined {
    const [object, index] = [this.term(container), this.term(key)];
    const value = lookUp(object?.value, index?.value, this.code.language);
    return object && index && callsIn(object).length + callsIn(index).length > 0
      ? termOf([operand(object, Infinity), '[', { term: index }, ']'], value)
      : this.place([container, key], value);
  }

  private called(node: CallSyntax): Term | undefined {
    const { code } = this;
    const made = this.callAt(node);
    if (made && code.isRecursive(made)) return this.recursive(node, made);
    const space =
      node.object?.kind === 'name' && NAMESPACE.test(node.object.text) ? node.object.text : '';
    const unrecorded = !made && !space && code.recurses(node.name) && this.unrecorded(node);
    if (unrecorded) return unrecorded;
    const lookup = !made && node.name === 'get' && lookupIn(node);
    if (lookup) return this.indexed(...lookup);

    const own = node.object && !space && !made ? [node.object] : [];
    const given = this.terms([...own, ...node.items]);
    if (!given) return made && this.known(code.resultOf(made));
    const values = valuesOf(given);
    const name = space === 'String' ? `${space}.${node.name}` : node.name;
    const value = made ? code.resultOf(made) : values && libraryResult(name, values, code.language);
    const object =
      own.length > 0 && given[0]
        ? [operand(given[0], Infinity), '.']
        : [space && (space === 'std' ? 'std::' : `${space}.`)];
    return this.folded(
      termOf([...object, `${node.name}(`, ...listed(given.slice(own.length)), ')'], value),
    );
  }

  private recursive(node: CallSyntax, call: RecordedCall): Term {
    const { code } = this;
    const given = this.terms(
      node.items.filter(
        (item) => item.kind !== 'name' || !code.tablesOf(call.definition).has(item.text),
      ),
    );
    const isNested = given?.some((term) => callsIn(term).length > 0);
    const parts =
      given && isNested ? [`${node.name}(`, ...listed(given), ')'] : [code.callText(call)];
    return { ...termOf(parts, code.resultOf(call)), answer: { call, text: this.answerOf(call) } };
  }

  /** A call that a cache answered, or that the run ended before. */
  private unrecorded(node: CallSyntax): Term | undefined {
    const { code } = this;
    const tables = code.tablesOf(this.call.definition);
    const given = this.terms(
      node.items.filter((item) => item.kind !== 'name' || !tables.has(item.text)),
    );
    if (!given) return undefined;
    const parts = [`${node.name}(`, ...listed(given), ')'];
    const texts = valuesOf(given)?.map((value) => datumText(value, this.snapshot));
    const first =
      code.hasHiddenCache && texts
        ? code.firstCall(`${node.name}(${texts.join(', ')})`, this.visit.end)
        : undefined;
    if (!first && this.call.ending === 'returned') return undefined;
    return {
      ...termOf(parts, first && code.resultOf(first)),
      answer: { call: undefined, text: first && this.answerOf(first) },
    };
  }

  private answerOf({ ending, result, end }: RecordedCall): string | undefined {
    if (ending !== 'returned' || (result === undefined && this.code.language !== 'python'))
      return undefined;
    return textOf(result ?? null, new Snapshot(this.code.recording, end), MAX_RESULT);
  }
}

function valuesOf(terms: readonly Term[]): Datum[] | undefined {
  const values = terms.map(({ value }) => value);
  return values.every((value) => value !== undefined) ? values : undefined;
}
