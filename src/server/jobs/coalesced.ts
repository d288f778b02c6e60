/**
 * Work that never overlaps itself. Each call resolves after a run that began no sooner than the call, and all the
 * calls made during one run share the next. A failure is reported and not thrown, since a job will try again.
 */
export function coalesced(work: () => Promise<void>, report: (error: unknown) => void): () => Promise<void> {
  let last = Promise.resolve();
  let next: Promise<void> | null = null;
  return () => {
    next ??= last
      .then(() => {
        next = null;
        return work();
      })
      .catch(report);
    last = next;
    return next;
  };
}
