// Long work is written once, as a generator that yields between its steps. A host runs it in slices, so that it holds
// up no other table. A command or a test runs it all at once.

export type Steps<Value = void> = Generator<void, Value, void>;

const SLICE_MS = 3;
/** Short work never pauses, however busy the machine is. */
const STEPS_BEFORE_PAUSING = 16;

let lastTurn: Promise<unknown> = Promise.resolve();

/** Lets the event loop serve others. Those who wait get one turn of it each, so that their slices do not add up. */
export function nextTurn(): Promise<unknown> {
  const { setImmediate = setTimeout } = globalThis as { setImmediate?: (call: () => void) => unknown };
  // An immediate that is set while input is handled runs before any more input is read, so it takes two.
  lastTurn = lastTurn.then(() => new Promise<void>((resolve) => setImmediate(() => setImmediate(resolve))));
  return lastTurn;
}

export function runAtOnce<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export async function runInSlices<Value>(steps: Steps<Value>): Promise<Value> {
  let began = performance.now();
  for (let taken = 1; ; taken++) {
    const step = steps.next();
    if (step.done) {
      // What follows long work, such as sending its result, is often long too.
      if (taken > 64 * STEPS_BEFORE_PAUSING) await nextTurn();
      return step.value;
    }
    if (taken < STEPS_BEFORE_PAUSING || performance.now() - began < SLICE_MS) continue;
    await nextTurn();
    began = performance.now();
  }
}
