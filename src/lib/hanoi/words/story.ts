/** A call's task, with its pegs by name. */
export interface NamedTask {
  readonly n: number;
  readonly source: string;
  readonly spare: string;
  readonly target: string;
  /** The number of its largest disk. */
  readonly largest: number;
}

/** The step in hand: how many disks it takes, and where. */
export interface NamedStep {
  readonly n: number;
  readonly from: string;
  readonly to: string;
  /** The number of its largest disk. */
  readonly disk: number;
}

export interface StoryPart {
  /** A few words for the stack. */
  readonly label: string;
  /** Why the call takes this step, as a clause with no full stop. */
  readonly why: (call: NamedTask, step: NamedStep) => string;
  /** What the call still has to do after this step, if anything. Completes "has to …". */
  readonly rest?: (call: NamedTask) => string;
}

/** How one solver is told. Its parts are those that the solver's steps name. */
export interface Story {
  readonly title: string;
  readonly summary: string;
  /** The rule that it adds to the puzzle's, if any. */
  readonly rule?: (pegs: readonly string[]) => string;
  /** Why it cannot take some pairs of pegs. Completes "The solver …". */
  readonly pairs?: (pegs: readonly string[]) => string;
  /** The first call's plan, for two disks or more. */
  readonly plan: (call: NamedTask, first: NamedStep) => string;
  readonly parts: Readonly<Record<string, StoryPart>>;
}

type Phrase = (...args: never) => string;

/** Every key that the model has, however deep, including those that `Story` leaves optional. */
type ShapeOf<Model> = {
  readonly [Key in keyof Model]: Model[Key] extends string
    ? string
    : Model[Key] extends Phrase
      ? Phrase
      : ShapeOf<Model[Key]>;
};

/** Stories by solver name, which leave out nothing that the model's stories say. */
export type Stories<Model> = Readonly<Record<string, Story>> & ShapeOf<Model>;
