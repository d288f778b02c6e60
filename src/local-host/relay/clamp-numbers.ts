/** A board draws one thing for each of a count, so a count of a billion would hang the page. */
export const LARGEST_NUMBER = 9_999;

/** It shows as nothing, and keeps the text before it from being taken for a number. */
const WORD_JOINER = '\u2060';

/** A game's data with every number held to a size that can be drawn. What needs no change keeps its reference. */
export function clampNumbers<Value>(value: Value): Value {
  if (typeof value === 'number') return Math.max(-LARGEST_NUMBER, Math.min(value, LARGEST_NUMBER)) as Value;
  if (typeof value === 'string')
    return (Math.abs(Number(value)) > LARGEST_NUMBER ? value + WORD_JOINER : value) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const parts = Object.entries(value);
  const clamped = parts.map(([, part]) => clampNumbers(part));
  if (parts.every(([, part], place) => part === clamped[place])) return value;
  if (Array.isArray(value)) return clamped as Value;
  return Object.fromEntries(parts.map(([key], place) => [key, clamped[place]])) as Value;
}
