export function navigationType(): NavigationTimingType | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type;
}

/** Whether the page came by a reload, Back or Forward, and so should open where it was left. */
export const isReturning = (): boolean => /^(reload|back_forward)$/.test(navigationType() ?? '');
