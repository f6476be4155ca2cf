import { asProgramLanguage, type ProgramLanguage } from '$lib/recording/events';
import { CODE_LANGUAGE_KEY, recall, remember } from '$lib/ui/storage';

export const DRAFT_PREFIX = 'towerstep:challenge:1:';

/** The built-in challenges' drafts are the same wherever they are met. */
export const BUILT_IN_SCOPE = 'set';

export const preferredCode = (): ProgramLanguage | undefined =>
  asProgramLanguage(recall('localStorage', CODE_LANGUAGE_KEY));

export const preferCode = (language: ProgramLanguage): unknown =>
  remember('localStorage', CODE_LANGUAGE_KEY, language);

/** One challenge's text in each language. With no scope it lasts only as long as the page. */
export class Drafts {
  private readonly texts = new Map<ProgramLanguage, string>();

  constructor(
    private readonly scope: string | undefined,
    private readonly name: string,
  ) {}

  read(language: ProgramLanguage): string | undefined {
    return (
      this.texts.get(language) ??
      (this.scope === undefined ? undefined : recall('localStorage', this.keyOf(language)))
    );
  }

  /** False if it should have been stored, and could not be. */
  write(language: ProgramLanguage, text: string): boolean {
    this.texts.set(language, text);
    return this.scope === undefined || remember('localStorage', this.keyOf(language), text);
  }

  private keyOf(language: ProgramLanguage): string {
    return `${DRAFT_PREFIX}${this.scope}/${this.name}/${language}`;
  }
}
