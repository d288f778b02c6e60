import { useState } from 'react';

export interface DialogProps {
  onClose(): void;
}

/** The last value that was not null, so that a half-filled dialog stays open while its action is briefly unavailable. */
export function useLatest<Value>(value: Value | null | undefined): Value | null {
  const [latest, setLatest] = useState(value ?? null);
  if (value && value !== latest) setLatest(value);
  return value ?? latest;
}
