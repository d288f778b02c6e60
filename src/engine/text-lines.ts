import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

const [LF, CR, SPACE] = [0x0a, 0x0d, 0x20];

/** A line that is not blank. */
export interface TextLine {
  /** Counts from 1, blank lines included. */
  number: number;
  /** How many characters of the file come before the line's end. */
  end: number;
  /** Empty if there is a `fault`. */
  text: string;
  fault: 'badEncoding' | 'tooLong' | null;
}

/** Turns a file's chunks into lines, and keeps no more than the line that it is reading. */
export class LineReader {
  private decoder: TextDecoder | null = null;
  private firstByte: number[] = [];
  private line: TextLine = { number: 1, end: 0, text: '', fault: null };
  private afterCr = false;

  constructor(private readonly maxLength: number) {}

  *read(chunk: Uint8Array): Generator<TextLine> {
    // A pipe may deliver half of a byte-order mark.
    const bytes = this.firstByte.length > 0 ? Uint8Array.from([...this.firstByte.splice(0), ...chunk]) : chunk;
    if (!this.decoder && bytes.length < 2) {
      this.firstByte = [...bytes];
      return;
    }
    // Guessing a code page could silently change a seed, and with it the dice.
    this.decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
    for (const piece of lineByLine(bytes)) yield* this.split(this.decode(this.decoder, piece));
  }

  /** A last character that is cut in half is left out, so that the text is reported as cut off. */
  *end(): Generator<TextLine> {
    if (this.firstByte.length > 0) yield* this.read(Uint8Array.of(LF));
    yield* this.split('\n');
  }

  private decode(decoder: TextDecoder, piece: Uint8Array): string {
    try {
      return decoder.decode(piece, { stream: true });
    } catch {
      this.line.fault = 'badEncoding';
      this.decoder = new TextDecoder(decoder.encoding, { fatal: true });
      // The line breaks still count, so that later lines keep their numbers.
      return new TextDecoder().decode(piece.filter((byte) => byte === LF || byte === CR));
    }
  }

  private *split(text: string): Generator<TextLine> {
    const { line } = this;
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const endsCrlf = this.afterCr && code === LF;
      this.afterCr = code === CR;
      if (code !== LF && code !== CR) continue;
      if (at > start) this.append(text.slice(start, at));
      start = at + 1;
      if (line.fault) yield { ...line, text: '' };
      else if (line.text !== '' && line.text.trim() !== '') yield { ...line };
      line.text = '';
      line.fault = null;
      line.end++;
      if (!endsCrlf) line.number++;
    }
    this.append(text.slice(start));
  }

  private append(text: string): void {
    const { line } = this;
    line.end += text.length;
    if (line.text.length + text.length <= this.maxLength) line.text += text;
    else line.fault ??= 'tooLong';
  }
}

/** Cuts after each line and the blank ones that follow it, so that bytes that cannot be decoded spoil one line only. */
function* lineByLine(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
    while (end < bytes.length && bytes[end] <= SPACE) end++;
    yield bytes.subarray(start, end);
  }
}
