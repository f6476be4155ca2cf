/**
 * A click leaves the focus on a control, but its user has not asked for that control's keys. Such a
 * control is idle until it is typed in or loses the focus. `:focus-visible` cannot tell this, since
 * it turns on at the first key.
 */
const idle = new WeakSet<EventTarget>();

export const isIdle = ({ target }: Event): boolean => target !== null && idle.has(target);

export const isSteppingKey = ({ key }: KeyboardEvent): boolean => /^(Arrow|Page)/.test(key);

export function markIdle(control: Element): void {
  idle.add(control);
  control.addEventListener('blur', noteBlur);
  control.addEventListener('input', noteTyping);
}

function noteBlur({ target }: Event): void {
  // A visit to another window blurs the control too.
  if (target && document.hasFocus()) idle.delete(target);
}

function noteTyping(event: Event): void {
  // Menus and sliders send a plain Event.
  if (event.target && event instanceof InputEvent) idle.delete(event.target);
}

/** For `mousedown`, which a tap sends too. */
export function noteClick({ target }: MouseEvent): void {
  if (!(target instanceof Element)) return;
  const control =
    target.closest('label')?.control ??
    target.closest('button, summary, input, select, [tabindex="0"]');
  if (control) markIdle(control);
}

/** Whether the focus is in one of our dialogs, or on a native control with a use for the key. */
export function takenByControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof Element)) return false;
  if (target.closest('[data-dialog]')) return true;
  if (key === 'PageDown' || key === 'PageUp') return false;
  const isArrow = key.startsWith('Arrow');
  if (target.matches('select')) return !isIdle(event);
  if (target.matches('[type=radio]') && isArrow) return !isIdle(event);
  if (target.matches('button, summary, [type=checkbox], [type=radio]')) return key === ' ';
  // A click into text places the caret for the arrows to move. A number is too short to need that.
  if (target.matches('[inputmode=numeric]') && isArrow) return !isIdle(event);
  return target.matches('textarea, [contenteditable], input:not([type=range])');
}
