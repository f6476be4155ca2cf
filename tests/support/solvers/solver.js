// Writes the recursive function.
import { sum } from 'd3';
import { ORDERS, SOURCE, SPARE, TARGET } from './names.js';
import { PEGS } from './pegs.js';

/** Put in a line so that it can be found in the finished program, and then taken out. */
export const MARK = '\0';

/** Parameters or arguments, in the style's order. `pegs` are by role. */
function ordered(size, pegs, style) {
  const given = ORDERS[style.order].map((role) => pegs[role]);
  return style.sizePlace === 'first' ? [size, ...given] : [...given, size];
}

export function callOf(size, pegs, effect, { style, names }) {
  const extra = effect.extraParameters.map(({ name }) => name);
  return `${names.solver}(${[...ordered(size, pegs, style), ...extra].join(', ')})`;
}

export function solverOf(plan, effect, context) {
  const { style, syntax, names } = context;
  const pegs = names.pegs.map((name) => ({ type: effect.pegType, name }));
  const signature = {
    name: names.solver,
    parameters: [
      ...ordered({ type: 'int', name: names.size }, pegs, style),
      ...effect.extraParameters,
    ],
    returnType: effect.returnType,
    changedGlobals: effect.changedGlobals,
  };
  const spare = `${sum(PEGS[style.pegs].values)} - ${names.pegs[SOURCE]} - ${names.pegs[TARGET]}`;
  return syntax.define(signature, [
    ...(style.order === 'computed spare' ? [syntax.declare('int', names.pegs[SPARE], spare)] : []),
    ...effect.opening,
    ...casesOf(plan, effect, context),
    ...effect.closing,
  ]);
}

const named = (code, { size }) => code?.replace(/\bn\b/g, size);

function casesOf(plan, effect, context) {
  const { syntax, names } = context;
  const blockOf = effect.block ?? ((steps) => steps.flatMap(({ lines }) => lines));
  const [base, recursive] = [plan.base, plan.recursive].map((steps) =>
    blockOf(steps.map((step) => written(step, effect, context))),
  );
  const test = named(plan.test.code, names) + (plan.test.marked ? MARK : '');
  if (plan.layout === 'else') return syntax.branch(test, base, recursive);
  if (plan.layout === 'guard') return [...syntax.branch(test, recursive), ...base];
  return [...syntax.branch(test, base), ...recursive];
}

/** The step with its `lines`, and its call or move for an effect that joins steps in its own way. */
function written(step, effect, context) {
  const { style, syntax, names } = context;
  if (step.type === 'return') return { ...step, lines: effect.exit };
  const mark = (text) => (step.marked ? text + MARK : text);
  const pegs = step.pegs.map((role) => names.pegs[role]);
  if (step.type === 'move') {
    const move = {
      wording: step.part === 'base' ? style.baseWording : style.wording,
      disk: named(step.disk, names),
      from: pegs[0],
      to: pegs[1],
      spare: names.pegs[SPARE],
    };
    return { ...step, mark, move, lines: effect.move(move).map(mark) };
  }
  const call = callOf(named(step.size, names), pegs, effect, context);
  const before = step.before ? [syntax.statement(named(step.before, names))] : [];
  let lines = effect.call(call);
  if (step.isDropped) lines = [syntax.statement(call)];
  if (step.isReturned) lines = [syntax.statement(`return ${call}`)];
  return { ...step, mark, call, lines: [...before, ...lines].map(mark) };
}
