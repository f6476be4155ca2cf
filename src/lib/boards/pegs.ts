// The pegs, and the judging that finds a solver's moves, are fetched only for a program that may be one.
export { judgeProgram } from '$lib/hanoi/programs/judge-program';
export { showOnPegs } from '$lib/hanoi/programs/show';
