export const en = {
  program: 'Program',
  keys: 'Ctrl+Enter runs. Escape, then Tab, leaves the editor.',
  unavailable: (reason: string): string =>
    `Something that this page needs could not be started (${reason}).`,
  downloads: {
    failed: (file: string): string => `${file} could not be fetched. Check the connection.`,
    stalled: (file: string): string => `${file} stopped arriving. Check the connection.`,
    wrong: (file: string): string =>
      `Something else arrived in place of ${file}. The network may want you to sign in. If not, the site has been updated: reload this page.`,
  },
};
