/** Rounds that are taken in turn. A round scores if it is got right at the first try. */
export class Quiz {
  index = $state(0);
  firstTries = $state(0);
  /** This round has had a wrong answer. */
  missed = $state(false);
  solved = $state(false);

  constructor(
    readonly count: number,
    private readonly complete: (score: number) => void,
  ) {}

  get finished(): boolean {
    return this.solved && this.index === this.count - 1;
  }

  answer(right: boolean): void {
    if (this.solved) return;
    if (right && !this.missed) this.firstTries++;
    this.missed ||= !right;
    this.solved = right;
    if (this.finished) this.complete(this.firstTries / this.count);
  }

  next(): void {
    this.index++;
    this.missed = this.solved = false;
  }
}
