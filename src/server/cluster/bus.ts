/** `elsewhere` is set for a message from another node. */
export type Listener<Data> = (data: Data, elsewhere: boolean) => void;

/** Carries messages between nodes. */
export interface Link {
  send(topic: string, data: unknown): void;
  follow(topic: string): void;
  unfollow(topic: string): void;
  close(): void;
}

/**
 * Tells every node, this one included, that something has happened. A message to another node may be lost, so
 * whatever matters is in the database, and its listeners also poll it.
 */
export class Bus {
  private readonly listeners = new Map<string, Set<Listener<never>>>();
  private readonly link: Link | null;

  constructor(
    private readonly report: (error: unknown) => void,
    connect?: (deliver: (topic: string, data: unknown) => void) => Link,
  ) {
    this.link = connect?.((topic, data) => this.deliver(topic, data, true)) ?? null;
  }

  publish(topic: string, data: unknown = null): void {
    this.link?.send(topic, data);
    this.deliver(topic, data, false);
  }

  /** Returns the way to unsubscribe. */
  subscribe<Data>(topic: string, listener: Listener<Data>): () => void {
    const listeners = this.listeners.get(topic) ?? new Set();
    if (listeners.size === 0) this.link?.follow(topic);
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      if (!listeners.delete(listener) || listeners.size > 0) return;
      this.listeners.delete(topic);
      this.link?.unfollow(topic);
    };
  }

  close(): void {
    this.link?.close();
  }

  private deliver(topic: string, data: unknown, elsewhere: boolean): void {
    for (const listener of [...(this.listeners.get(topic) ?? [])]) {
      try {
        listener(data as never, elsewhere);
      } catch (error) {
        this.report(error);
      }
    }
  }
}
