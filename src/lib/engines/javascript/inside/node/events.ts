export type Listener = (...values: unknown[]) => unknown;

interface Subscription {
  readonly event: unknown;
  readonly listener: Listener;
  readonly isOnce: boolean;
}

export class EventEmitter {
  #subscriptions: readonly Subscription[] = [];

  on(event: unknown, listener: Listener): this {
    this.#subscriptions = [...this.#subscriptions, { event, listener, isOnce: false }];
    return this;
  }

  once(event: unknown, listener: Listener): this {
    this.#subscriptions = [...this.#subscriptions, { event, listener, isOnce: true }];
    return this;
  }

  off(event: unknown, listener: Listener): this {
    const last = this.#of(event).findLast((known) => known.listener === listener);
    return this.#remove((known) => known === last);
  }

  addListener(event: unknown, listener: Listener): this {
    return this.on(event, listener);
  }

  removeListener(event: unknown, listener: Listener): this {
    return this.off(event, listener);
  }

  removeAllListeners(event?: unknown): this {
    return this.#remove((known) => event === undefined || known.event === event);
  }

  listenerCount(event: unknown): number {
    return this.#of(event).length;
  }

  emit(event: unknown, ...values: unknown[]): boolean {
    const due = this.#of(event);
    if (due.length === 0 && event === 'error') throw values[0];
    for (const subscription of due) {
      if (subscription.isOnce) this.#remove((known) => known === subscription);
      subscription.listener.apply(this, values);
    }
    return due.length > 0;
  }

  #of(event: unknown): Subscription[] {
    return this.#subscriptions.filter((known) => known.event === event);
  }

  #remove(isGone: (subscription: Subscription) => boolean): this {
    this.#subscriptions = this.#subscriptions.filter((known) => !isGone(known));
    return this;
  }
}
