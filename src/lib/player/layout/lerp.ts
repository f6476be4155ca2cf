/** A share of the way from one number to another. d3's would add 5 kB of colours to the script. */
export const lerp = (from: number, to: number, share: number): number =>
  from * (1 - share) + to * share;
