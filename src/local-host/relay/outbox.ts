import { kilobytesOf, type Piece, RELAY_LIMITS } from '../../protocol/relay.ts';

/** A character takes three bytes at most, and each piece has some JSON around it. */
const FRAME_LENGTH = RELAY_LIMITS.frameBytes / 4;
/** Fifty frames a second are within what the server takes from a socket. */
const FRAME_GAP_MS = 20;
/** Half the relay's rate, which is counted for a person, who may host a second room. */
const MS_A_KILOBYTE = 2_000 / RELAY_LIMITS.kilobytesASecond;

/**
 * What a host has yet to send. It keeps within the relay's limits and serves the lines in turn, so that a guest who
 * asks for much can neither get the host rate-limited nor keep the others waiting.
 */
export class Outbox {
  private readonly queues = new Map<string, { pieces: Piece[]; length: number }>();
  private busy = false;

  constructor(private readonly deliver: (pieces: Piece[]) => void) {}

  /** False means that the line is too far behind, and that nothing more can be sent on it. */
  add(line: string, text: string): boolean {
    const { pieceLength, messageLength } = RELAY_LIMITS;
    if ((this.queues.get(line)?.length ?? 0) + text.length > messageLength) {
      this.forget(line);
      return false;
    }
    for (let from = 0; from < text.length; from += pieceLength) {
      const to = from + pieceLength;
      this.push({ line, text: text.slice(from, to), next: to < text.length ? 'more' : 'nothing' });
    }
    return true;
  }

  hangUp(line: string): void {
    this.push({ line, text: '', next: 'hangUp' });
  }

  forget(line: string): void {
    this.queues.delete(line);
  }

  clear(): void {
    this.queues.clear();
  }

  private push(piece: Piece): void {
    const queue = this.queues.get(piece.line) ?? { pieces: [], length: 0 };
    queue.pieces.push(piece);
    queue.length += piece.text.length;
    this.queues.set(piece.line, queue);
    if (this.busy) return;
    this.busy = true;
    queueMicrotask(() => this.flush());
  }

  private flush(): void {
    const frame = this.nextFrame();
    this.busy = frame.length > 0;
    if (!this.busy) return;
    this.deliver(frame);
    const kilobytes = frame.reduce((sum, piece) => sum + kilobytesOf(piece), 0);
    setTimeout(() => this.flush(), Math.max(FRAME_GAP_MS, kilobytes * MS_A_KILOBYTE));
  }

  private nextFrame(): Piece[] {
    const frame: Piece[] = [];
    let length = 0;
    // A line that is put back goes to the end of the map, where this loop meets it again.
    for (const [line, queue] of this.queues) {
      const [piece] = queue.pieces;
      length += piece.text.length;
      if (length > FRAME_LENGTH || frame.length === RELAY_LIMITS.piecesInFrame) break;
      frame.push(piece);
      queue.pieces.shift();
      queue.length -= piece.text.length;
      this.queues.delete(line);
      if (queue.pieces.length > 0) this.queues.set(line, queue);
    }
    return frame;
  }
}
