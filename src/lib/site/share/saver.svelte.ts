import { download } from '$lib/ui/download';

/** Makes files one at a time, and keeps what the dialog says of that. */
export class Saver {
  /** Why the last one could not be made. */
  failure = $state<string>();
  /** How far a long one has got. */
  progress = $state<number>();
  private stopper = new AbortController();

  /** Undefined if it fails or is cancelled. */
  async make<T>(work: (signal: AbortSignal) => T | Promise<T>): Promise<T | undefined> {
    this.cancel();
    const { signal } = this.stopper;
    try {
      const made = await work(signal);
      return signal.aborted ? undefined : made;
    } catch (error) {
      if (!signal.aborted) this.failure = String(error);
      return undefined;
    } finally {
      if (!signal.aborted) this.progress = undefined;
    }
  }

  async save(name: string, work: (signal: AbortSignal) => Blob | Promise<Blob>): Promise<void> {
    const file = await this.make(work);
    if (file) download(name, file);
  }

  cancel(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.failure = this.progress = undefined;
  }
}
