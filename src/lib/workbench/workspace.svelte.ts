import { exampleIn, languageFor, type Example } from '$lib/editor/examples';
import type { Program, ProgramLanguage } from '$lib/recording/events';
import { languageOfText } from '$lib/engines/languages';
import { DRAFT_KEY, sameProgram, SavedPrograms, type Origin } from './saved-programs.svelte';
import type { Work } from './work';

const example = (name: Example, language: ProgramLanguage): Work => ({
  language,
  source: exampleIn(language, name),
  input: '',
});

/**
 * The program in the editor. Every change is saved at once: to the draft, or, where the program came
 * from somewhere else and there is a draft to protect, to a copy of its own.
 */
export class Workspace {
  readonly saved = new SavedPrograms();
  work = $state.raw<Work>(example('hanoi', 'python'));
  /** Where it is saved. An example, a link or a file that has not been changed is saved nowhere. */
  key = $state<string>();
  /** Counts the programs opened, so that Undo never reaches from one into another. */
  opened = $state(0);
  /** The name of the file that the program on show was read from. */
  fileName = $state<string>();
  private origin: Origin = { kind: 'draft' };
  /** The example on show, for as long as its text is untouched. */
  private example: Example | undefined;

  constructor(private readonly onchange: () => void = () => undefined) {
    this.showDraft();
  }

  get isDraft(): boolean {
    return this.key === DRAFT_KEY;
  }

  get hasDraft(): boolean {
    return Boolean(this.saved.read(DRAFT_KEY)?.source.trim());
  }

  openDraft(): void {
    this.showDraft();
    this.onchange();
  }

  /** A link to one of the learner's own copies, as after a reload, goes on with that copy. */
  openLink(work: Work): void {
    const copy = this.saved.copies.find((other) => sameProgram(other, work));
    this.open(work, copy?.origin ?? { kind: 'link' }, copy?.key);
  }

  openCopy(key: string): void {
    const copy = this.saved.copies.find((other) => other.key === key);
    if (!copy) return;
    const { language, source, input, origin } = copy;
    this.open({ language, source, input }, origin, key);
  }

  openExample(name: Example, language = this.work.language): void {
    this.open(example(name, languageFor(name, language)), { kind: 'example', name });
    this.example = name;
  }

  /** A file becomes the draft only if that replaces nothing. */
  openFile(
    name: string,
    source: string,
    language = languageOfText(source) ?? this.work.language,
    input = this.work.input,
  ): void {
    this.open({ language, source, input }, { kind: 'file', name });
    this.fileName = name;
    if (!this.hasDraft) this.makeDraft();
  }

  edit(changes: Partial<Program>): void {
    const { source, input, language } = this.catchUp(changes);
    // The menu's choice stands until the text starts to look like something else.
    const seems = languageOfText(changes.source ?? source);
    const switched = seems && seems !== languageOfText(source) ? seems : language;
    this.work = { source, input, language: switched, ...changes };
    if (changes.source !== undefined) this.example = undefined;
    if (this.key === undefined && !this.hasDraft) this.key = DRAFT_KEY;
    if (this.isDraft) this.saved.saveDraft(this.work);
    else this.key = this.saved.saveCopy(this.work, this.origin, this.key);
    this.onchange();
  }

  /** An example that has not been touched follows the language. */
  chooseLanguage(language: ProgramLanguage): void {
    if (this.example) this.openExample(this.example, language);
    else this.edit({ language });
  }

  /** The draft that this replaces is kept as a copy. */
  makeDraft(): void {
    const draft = this.saved.read(DRAFT_KEY);
    if (draft?.source.trim() && !sameProgram(draft, this.work)) {
      this.saved.saveCopy(draft, { kind: 'draft' });
    }
    this.saved.saveDraft(this.work);
    if (this.key && !this.isDraft) this.saved.remove(this.key);
    this.key = DRAFT_KEY;
    this.origin = { kind: 'draft' };
    this.onchange();
  }

  /** Its text stays in the editor, so a slip of the hand loses nothing. */
  deleteCopy(): void {
    if (this.key && !this.isDraft) this.saved.remove(this.key);
    this.key = undefined;
  }

  /** Shows what another tab has made of this program. */
  followOtherTabs(): void {
    this.saved.refresh();
    const newer = this.newerVersion();
    if (newer) this.open(newer, this.origin, this.key);
  }

  private newerVersion(): Program | undefined {
    const saved = this.key && this.saved.read(this.key);
    return saved && !sameProgram(saved, this.work) ? saved : undefined;
  }

  /**
   * What changes should apply to, in a tab that was asleep while another wrote. Where both changed
   * the same thing, the other's version is kept as a copy.
   */
  private catchUp(changes: Partial<Program>): Program {
    const newer = this.newerVersion();
    const fields = Object.keys(changes) as (keyof Program)[];
    if (newer && fields.some((field) => newer[field] !== this.work[field])) {
      this.saved.saveCopy(newer, this.origin);
    } else if (newer) this.open(newer, this.origin, this.key);
    return this.work;
  }

  private showDraft(): void {
    const draft = this.saved.read(DRAFT_KEY);
    this.show(draft ?? example('hanoi', this.work.language), { kind: 'draft' }, DRAFT_KEY);
    if (!draft) this.example = 'hanoi';
  }

  private open(work: Work, origin: Origin, key?: string): void {
    this.show(work, origin, key);
    this.onchange();
  }

  private show(work: Work, origin: Origin, key: string | undefined): void {
    this.work = work;
    this.origin = origin;
    this.key = key;
    this.example = this.fileName = undefined;
    this.opened++;
  }
}
