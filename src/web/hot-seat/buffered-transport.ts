import type { Transport } from '../../client/transport.ts';

/** A transport whose incoming messages can be held back and delivered later. */
export class BufferedTransport {
  private waiting: (() => void)[] | null = null;

  constructor(private readonly inner: Transport) {}

  readonly transport: Transport = (listener) =>
    this.inner({
      opened: () => this.pass(() => listener.opened()),
      received: (message) => this.pass(() => listener.received(message)),
      lost: () => this.pass(() => listener.lost()),
    });

  pause(): void {
    this.waiting ??= [];
  }

  resume(): void {
    const { waiting } = this;
    this.waiting = null;
    for (const deliver of waiting ?? []) deliver();
  }

  private pass(deliver: () => void): void {
    if (this.waiting) this.waiting.push(deliver);
    else deliver();
  }
}
