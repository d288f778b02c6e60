import { isRecord } from '../../engine/json.ts';
import { runInSlices, type Steps } from '../../engine/steps.ts';

/** A list is serialised in runs of items, which grow until one is about this long. */
const RUN_LENGTH = 8_192;

function* write(value: unknown, add: (text: string) => void): Steps {
  if (Array.isArray(value)) {
    add('[');
    for (let from = 0, items = 1; from < value.length; ) {
      const text = JSON.stringify(value.slice(from, from + items)).slice(1, -1);
      add(from > 0 ? `,${text}` : text);
      from += items;
      if (text.length < RUN_LENGTH) items *= 2;
      yield;
    }
    add(']');
  } else add(JSON.stringify(value));
}

function* writeAnswer(answer: Record<string, unknown>, add: (text: string) => void): Steps {
  const fields = Object.entries(answer).filter(([, value]) => value !== undefined);
  add('{');
  for (const [index, [key, value]] of fields.entries()) {
    add(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`);
    yield* write(value, add);
  }
  add('}');
}

/** The JSON of an answer whose lists may be very long, made in slices. */
export async function largeJson(answer: unknown): Promise<Buffer> {
  if (!isRecord(answer)) return Buffer.from(JSON.stringify(answer));
  const parts: Buffer[] = [];
  await runInSlices(writeAnswer(answer, (text) => parts.push(Buffer.from(text))));
  return Buffer.concat(parts);
}
