import type { Blockquote, List, ListItem, RootContent } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import { flag } from '$lib/settings/parsers';
import { answersIn } from '../typed-answer';
import { attributesOf } from './attributes';
import { box } from './box';
import { isEnded } from './parse';
import type { LessonReport } from './report';

const MAX_CHOICES = 8;

const isChoices = (node: RootContent): node is List =>
  node.type === 'list' && node.children.some(({ checked }) => typeof checked === 'boolean');

const explanationOf = (blocks: readonly RootContent[]): Blockquote =>
  box({ dataExplanation: '', hidden: true }, blocks);

/** A quotation under a choice says why it is right or wrong. */
function choiceOf({ checked, children }: ListItem): Blockquote {
  const label = children.filter(({ type }) => type !== 'blockquote');
  const why = children.flatMap((child) => (child.type === 'blockquote' ? child.children : []));
  return box({ dataChoice: checked ? 'right' : 'wrong' }, [
    box({}, label),
    box({ hidden: true }, why),
  ]);
}

/** The question comes first. A quotation after it is the explanation. */
function typedCheck(
  { children }: ContainerDirective,
  answer: string,
  fail: (message: string) => void,
): Blockquote[] {
  const end = children.findLastIndex(({ type }) => type !== 'blockquote') + 1;
  if (children.some(isChoices)) fail('A check has either choices or a typed answer, not both.');
  if (end === 0) fail('A check needs a question.');
  if (answersIn(answer).length === 0) fail('Write the answer, as in :::check{answer=7}.');
  const why = children
    .slice(end)
    .flatMap((child) => (child.type === 'blockquote' ? child.children : []));
  return [
    box({ dataQuestion: '', dataAnswer: answer }, children.slice(0, end)),
    explanationOf(why),
  ];
}

/** The question, a task list with the right choices ticked, and then any explanation. */
function choicesCheck(
  { children }: ContainerDirective,
  fail: (message: string) => void,
): Blockquote[] {
  const [first, last] = [children.findIndex(isChoices), children.findLastIndex(isChoices)];
  const between = children.slice(first, last + 1);
  const items = between.filter(isChoices).flatMap((list) => list.children);
  if (items.length < 2 || items.length > MAX_CHOICES || !between.every(isChoices)) {
    fail(
      `A check needs one list of 2 to ${MAX_CHOICES} choices, written “- [ ] wrong” and “- [x] right”. Indent whatever belongs to a choice. For a typed answer, begin with :::check{answer=7}.`,
    );
    return children as Blockquote[];
  }
  if (!items.some(({ checked }) => checked)) fail('A check needs at least one choice marked [x].');
  if (first === 0) fail('A check needs a question before its choices.');
  return [
    box({ dataQuestion: '' }, children.slice(0, first)),
    ...items.map(choiceOf),
    explanationOf(children.slice(last + 1)),
  ];
}

export function placeCheck(node: ContainerDirective, text: string, report: LessonReport): void {
  const { answer, reveal } = attributesOf(node, ['answer', 'reveal'], report);
  const fail = (message: string): void => report.error(node, message);
  if (!isEnded(node, text))
    return fail('This check is never ended. Put ::: on a line after its choices.');
  node.data = {
    hName: 'div',
    hProperties: { dataCheck: '', dataReveals: flag.read(reveal ?? 'false') !== false },
  };
  node.children = answer === undefined ? choicesCheck(node, fail) : typedCheck(node, answer, fail);
}
