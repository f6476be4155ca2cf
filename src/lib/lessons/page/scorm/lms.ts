/** The part of SCORM 1.2's run-time interface that a lesson uses. */
export interface LmsApi {
  LMSInitialize(nothing: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
  LMSGetLastError?(): unknown;
}

function apiAround(start: Window | null): LmsApi | undefined {
  try {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      if ('API' in frame && frame.API) return frame.API as LmsApi;
    }
  } catch {
    // A window from another origin ends the search.
  }
  return undefined;
}

/** The platform puts it in a window around ours, or around the one that opened ours. */
export const findLmsApi = (): LmsApi | undefined =>
  apiAround(window) ?? apiAround(window.opener ?? window.top?.opener);

/** "General exception" and "not initialized". Other codes say that there is no such value. */
const READ_FAILURES = ['101', '301'];

/** A platform refuses with the text "false", or by throwing. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) !== 'false';
  } catch {
    return false;
  }
}

/** A learning platform, whose calls say whether they worked and never throw. */
export class Lms {
  private initialized = false;

  constructor(private readonly api: LmsApi) {}

  initialize(): boolean {
    return (this.initialized ||= succeeds(() => this.api.LMSInitialize('')));
  }

  /** Undefined if it could not be read, which must not pass for an empty record. */
  get(name: string): string | undefined {
    try {
      const value = String(this.api.LMSGetValue(name) ?? '').trim();
      const failed = value === '' && READ_FAILURES.includes(String(this.api.LMSGetLastError?.()));
      return failed ? undefined : value;
    } catch {
      return undefined;
    }
  }

  set(name: string, value: string): boolean {
    return succeeds(() => this.api.LMSSetValue(name, value));
  }

  commit(): boolean {
    return succeeds(() => this.api.LMSCommit(''));
  }

  finish(): void {
    if (this.initialized) succeeds(() => this.api.LMSFinish(''));
    this.initialized = false;
  }
}
