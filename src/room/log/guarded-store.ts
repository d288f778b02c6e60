import { Refused } from '../../engine/refused.ts';
import { msg } from '../../i18n/messages.ts';
import type { Services, Store } from '../services.ts';

/** The store threw, so what it holds is unknown until it is read again. */
export class StorageFailed extends Refused {
  constructor() {
    super('storageFailed', msg('refusal.storageFailed'), { status: 503 });
  }
}

/** A store whose failures are reported to the operator, and reach players as one plain refusal. */
export function guardedStore({ store, report }: Services): Store {
  const fail = (error: unknown): never => {
    // A log that is there but is not JSON is damaged, so trying again would not help.
    if (error instanceof SyntaxError) throw error;
    report(error, {});
    throw new StorageFailed();
  };
  return {
    shared: store.shared,
    read: (log, from) => store.read(log, from).catch(fail),
    append: (appends) => store.append(appends).catch(fail),
  };
}
