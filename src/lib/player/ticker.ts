/** A tab in the background gets no frames; it should not catch up in one leap on its return. */
const LONGEST_FRAME_MS = 100;

/** Calls `tick` every frame for as long as it returns true, and costs nothing otherwise. */
export class Ticker {
  private request: number | undefined;

  constructor(private readonly tick: (elapsedMs: number) => boolean) {}

  start(): void {
    if (this.request === undefined) this.schedule(performance.now());
  }

  stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
  }

  private schedule(previous: number): void {
    const request = requestAnimationFrame((now) => {
      const again = this.tick(Math.min(Math.max(now - previous, 0), LONGEST_FRAME_MS));
      // The tick itself may have stopped or restarted us.
      if (this.request !== request) return;
      this.request = undefined;
      if (again) this.schedule(now);
    });
    this.request = request;
  }
}
