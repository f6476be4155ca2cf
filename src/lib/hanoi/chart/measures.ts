export const MEASURES = ['moves', 'calls', 'depth'] as const;
export type Measure = (typeof MEASURES)[number];
