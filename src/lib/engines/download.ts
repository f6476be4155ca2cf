/** Fetches files of the `engines` folder, and tells what share of them has come. */
export type Download = (
  names: readonly string[],
  onprogress: (share: number) => void,
  stop: AbortSignal,
) => Promise<ArrayBuffer[]>;

/** A file is `wrong` if it is not the one that this release was built with. */
export class DownloadError extends Error {
  constructor(
    readonly reason: 'failed' | 'stalled' | 'wrong',
    readonly file: string,
  ) {
    super(`${file}: ${reason}`);
  }
}
