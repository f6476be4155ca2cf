/** A message in an element's place. It is unstyled, since the styles may be what is missing. */
export class Notice {
  private readonly paragraph = document.createElement('p');

  constructor(private readonly root: ShadowRoot) {}

  /** With `retry` it is an alert, and has a button with that wording. */
  show(text: string, retry?: readonly [wording: string, action: () => void]): void {
    const { paragraph } = this;
    paragraph.role = retry ? 'alert' : 'status';
    paragraph.textContent = text;
    if (retry) {
      const [textContent, onclick] = retry;
      paragraph.append(
        ' ',
        Object.assign(document.createElement('button'), { textContent, onclick }),
      );
    }
    this.root.append(paragraph);
  }

  focus(options?: FocusOptions): void {
    this.paragraph.tabIndex = -1;
    this.paragraph.focus(options);
  }

  remove(): void {
    this.paragraph.remove();
  }
}
