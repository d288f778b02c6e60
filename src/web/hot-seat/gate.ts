import type { Transport } from '../../client/transport.ts';

/** A transport whose news can be kept back, and let through later. */
export class Gate {
  private waiting: (() => void)[] | null = null;

  constructor(private readonly inner: Transport) {}

  readonly transport: Transport = (listener) =>
    this.inner({
      opened: () => this.pass(() => listener.opened()),
      received: (message) => this.pass(() => listener.received(message)),
      lost: () => this.pass(() => listener.lost()),
    });

  shut(): void {
    this.waiting ??= [];
  }

  open(): void {
    const { waiting } = this;
    this.waiting = null;
    for (const tell of waiting ?? []) tell();
  }

  private pass(tell: () => void): void {
    if (this.waiting) this.waiting.push(tell);
    else tell();
  }
}
