export interface ChartData {
  readonly title: string;
  /** For a screen reader. */
  readonly description: string;
  readonly log: boolean;
  /** A value for each size, or null where there is none. */
  readonly series: readonly {
    readonly title: string;
    readonly values: readonly (bigint | number | null)[];
  }[];
}
