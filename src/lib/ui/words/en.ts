export const en = {
  tag: 'en',
  close: 'Close',
  dismiss: 'Dismiss',
  copy: {
    label: 'Copy',
    done: 'Copied',
    denied: 'The browser would not let us copy. Select the text and copy it yourself.',
  },
  again: 'Try again',
  chart: { logScale: 'log scale', table: 'The numbers' },
};
