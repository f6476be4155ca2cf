import type { ProgramLanguage } from '$lib/recording/events';

// The editor is a script of its own, so that no other page fetches or stores it.

export interface EditorOptions {
  readonly parent: HTMLElement;
  readonly onedit: (text: string) => void;
  readonly onrun: () => void;
}

/** What to write at the end of a line, counted from 1. */
export interface LineValues {
  readonly line: number;
  readonly text: string;
  /** The last step changed one of them. */
  readonly changed: boolean;
}

/** How a moment of the program's run shows in its text. */
export interface RunMarks {
  readonly current: { readonly line: number; readonly note: string } | undefined;
  readonly values: readonly LineValues[];
}

export interface Editor {
  /** Starts on another program, with nothing to undo. */
  open(text: string): void;
  /** Undo brings back the text that this replaces. */
  setText(text: string): void;
  setLabel(label: string): void;
  setLanguage(language: ProgramLanguage): void;
  /** Marks lines, counted from 1, and scrolls to the first. */
  mark(lines: readonly number[]): void;
  /** Shows these until the text changes, and keeps the current line in view. */
  showRun(marks: RunMarks | undefined): void;
  destroy(): void;
}

export type CreateEditor = (options: EditorOptions) => Editor;

/** The event with which the script hands over its `CreateEditor`. */
export const EDITOR_READY = 'towerstep-editor';
