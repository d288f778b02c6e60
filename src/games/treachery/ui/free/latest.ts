import { useState } from 'react';

export interface DialogProps {
  onClose(): void;
}

export const NOT_NOW = 'That is not possible at this moment';

/** The last value that was not null, so that a half-filled dialog outlasts a moment in which it is barred. */
export function useLatest<Value>(value: Value | null | undefined): Value | null {
  const [latest, setLatest] = useState(value ?? null);
  if (value && value !== latest) setLatest(value);
  return value ?? latest;
}
