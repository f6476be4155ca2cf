import { cubicInOut } from 'svelte/easing';
import { blend, type TreeNode } from '../layout/tree';
import { Ticker } from '../ticker';

/** The tween from one drawing of the tree to the next. */
export class Morph {
  private before: readonly TreeNode[] = [];
  private after = $state.raw<readonly TreeNode[]>([]);
  private progress = $state(1);
  private durationMs = 0;

  private readonly ticker = new Ticker((elapsedMs) => {
    this.progress = Math.min(this.progress + elapsedMs / this.durationMs, 1);
    return this.progress < 1;
  });

  readonly nodes = $derived.by(() => blend(this.before, this.after, cubicInOut(this.progress)));

  to(nodes: readonly TreeNode[], durationMs: number): void {
    this.before = this.nodes;
    this.after = nodes;
    this.durationMs = durationMs;
    this.progress = durationMs > 0 ? 0 : 1;
    if (durationMs > 0) this.ticker.start();
    else this.stop();
  }

  stop(): void {
    this.ticker.stop();
  }
}
