import type { Blockquote, List, ListItem, RootContent } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import { attributesOf } from './attributes';
import { box } from './box';
import { sourceOf } from './parse';
import type { LessonReport } from './report';

const MAX_CHOICES = 8;

const isChoices = (node: RootContent): node is List =>
  node.type === 'list' && node.children.some(({ checked }) => typeof checked === 'boolean');

/** A quotation under a choice says why it is right or wrong. */
function choiceOf({ checked, children }: ListItem): Blockquote {
  const label = children.filter(({ type }) => type !== 'blockquote');
  const why = children.flatMap((child) => (child.type === 'blockquote' ? child.children : []));
  return box({ dataChoice: checked ? 'right' : 'wrong' }, [
    box({}, label),
    box({ hidden: true }, why),
  ]);
}

/** A check is a question, a task list with one box ticked, and then any explanation. */
export function placeCheck(node: ContainerDirective, text: string, report: LessonReport): void {
  attributesOf(node, [], report);
  if (!/\n[\s>]*:{3,}\s*$/.test(sourceOf(node, text))) {
    return report.error(node, 'This check is never ended. Put ::: on a line after its choices.');
  }
  const [first, last] = [
    node.children.findIndex(isChoices),
    node.children.findLastIndex(isChoices),
  ];
  const between = node.children.slice(first, last + 1);
  const items = between.filter(isChoices).flatMap(({ children }) => children);
  if (items.length < 2 || items.length > MAX_CHOICES || !between.every(isChoices)) {
    return report.error(
      node,
      `A check needs one list of 2 to ${MAX_CHOICES} choices, written “- [ ] wrong” and “- [x] right”. Indent whatever belongs to a choice.`,
    );
  }
  const ticked = items.filter(({ checked }) => checked).length;
  if (ticked !== 1)
    report.error(node, `A check needs exactly one choice marked [x], not ${ticked}.`);
  if (first === 0) report.error(node, 'A check needs a question before its choices.');

  node.data = { hName: 'div', hProperties: { dataCheck: '' } };
  node.children = [
    box({ dataQuestion: '' }, node.children.slice(0, first)),
    ...items.map(choiceOf),
    box({ dataExplanation: '', hidden: true }, node.children.slice(last + 1)),
  ];
}
