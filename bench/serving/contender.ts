/** Two connected players. */
export interface Pair {
  /** Plays the next action, and resolves when both have the update. */
  play(): Promise<void>;
}

/** One server under test, and the way to play on it with its own client. */
export interface Contender {
  serve(port: number, dataFolder: string): Promise<void>;
  connect(port: number): Promise<Pair>;
}

/** Makes a pair out of a way to send the action of a turn. Each client calls `saw` with the turn that it has reached. */
export function pairOf(send: (seat: number, turn: number) => void): Pair & { saw(seat: number, turn: number): void } {
  const seen = [0, 0];
  let awaited = 0;
  let arrived = (): void => undefined;
  return {
    saw(seat, turn) {
      seen[seat] = turn;
      if (seen[0] === awaited && seen[1] === awaited) arrived();
    },
    play: () =>
      new Promise((resolve) => {
        arrived = resolve;
        send(awaited % 2, awaited++);
      }),
  };
}
