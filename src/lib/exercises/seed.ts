/** Short enough to read out in a link. */
export const freshSeed = (): number => Math.floor(Math.random() * 100_000);
