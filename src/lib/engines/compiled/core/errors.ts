/** Ends a program, before or while it runs. Without a line, it is at the one being run. */
export class ProgramError extends Error {
  constructor(
    readonly kind: 'error' | 'unsupported',
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** `exit()` or a limit, which nothing catches. */
export class Exit extends Error {}

/** The program is wrong. */
export function wrong(message: string, line?: number): never {
  throw new ProgramError('error', message, line);
}

/** The program may be right, but we cannot be sure of running it as the real thing would. */
export function unsupported(construct: string, line?: number): never {
  throw new ProgramError('unsupported', construct, line);
}

/** What we cannot run matters only if the run gets to it, so a refusal is kept until then. */
export function refusingWhenReached<Code>(check: () => Code): Code | (() => never) {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof ProgramError) || error.kind !== 'unsupported') throw error;
    return () => {
      throw error;
    };
  }
}
