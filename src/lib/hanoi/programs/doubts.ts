/**
 * What a program's run may leave open.
 * - `reversed`: its moves name the target first.
 * - `numbered`: a number in its moves is the disk.
 * - `index`: its first call is given the index of the largest disk, and not a count.
 * - `total`: the number that its depth is held against is how many disks there are.
 * - `whole`: it has to move the whole tower on its peg, and not only as many disks as it is told.
 * - `data`: the pegs in its variables count, and not what it says of them.
 */
export type OpenQuestion = 'reversed' | 'numbered' | 'index' | 'total' | 'whole' | 'data';

export type Answers = Readonly<Partial<Record<OpenQuestion, boolean>>>;

/** Hands out answers while a run is read, and notes the questions that have none. */
export class Doubts {
  readonly open = new Set<OpenQuestion>();

  constructor(private readonly answers: Answers) {}

  /** An open question is answered no, and the run is later read again with yes. */
  ask(question: OpenQuestion): boolean {
    if (!(question in this.answers)) this.open.add(question);
    return this.answers[question] ?? false;
  }
}
