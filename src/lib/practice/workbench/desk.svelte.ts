import { exampleIn, type Example } from '$lib/programs/examples';
import { languageOfText, type ProgramLanguage } from '$lib/programs/languages';
import type { Job } from '$lib/programs/protocol';
import { readDraft, saveDraft, type Work } from './work';

const starter = (language: ProgramLanguage): Work => ({
  language,
  source: exampleIn(language, 'hanoi'),
  input: '',
});

/** The program in hand. It is the learner's draft, or else a visitor, which leaves the draft alone. */
export class Desk {
  work = $state.raw<Work>(readDraft() ?? starter('python'));
  visiting = $state(false);
  private example: Example | undefined = readDraft() ? undefined : 'hanoi';

  /** A visitor is kept in the page's address, so that it too survives a reload. */
  constructor(private readonly onchange: () => void) {}

  get hasDraft(): boolean {
    return Boolean(readDraft()?.source.trim());
  }

  visit(work: Work): void {
    this.visiting = true;
    this.example = undefined;
    this.work = work;
    this.onchange();
  }

  showExample(name: Example, language = this.work.language): void {
    this.visit({ language, source: exampleIn(language, name), input: '' });
    this.example = name;
  }

  /** A file becomes the draft only if that replaces nothing. */
  openFile(source: string, language = languageOfText(source) ?? this.work.language): void {
    this.visit({ language, source, input: this.work.input });
    if (!this.hasDraft) this.adopt();
  }

  edit(changes: Partial<Job>): void {
    const { source, input, language } = this.work;
    // The menu's choice stands until the text starts to look like something else.
    const seems = languageOfText(changes.source ?? source);
    const switched = seems && seems !== languageOfText(source) ? seems : language;
    this.work = { source, input, language: switched, ...changes };
    if (changes.source !== undefined) this.example = undefined;
    if (this.visiting && this.hasDraft) this.onchange();
    else this.adopt();
  }

  /** An example that has not been touched follows the language. */
  chooseLanguage(language: ProgramLanguage): void {
    if (this.example) this.showExample(this.example, language);
    else this.edit({ language });
  }

  adopt(): void {
    saveDraft(this.work);
    this.visiting = false;
    this.onchange();
  }

  backToDraft(): void {
    this.work = readDraft() ?? starter(this.work.language);
    this.example = undefined;
    this.visiting = false;
    this.onchange();
  }
}
