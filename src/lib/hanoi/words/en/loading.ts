export const loading = {
  missingScript: (url: string): string => `This exercise needs ${url}, which could not be loaded.`,
  again: 'Try again',
};
