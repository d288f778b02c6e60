import { isIP } from 'node:net';
import { InvalidArgumentError } from 'commander';

/** Reads a flag's value as a whole number within bounds. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** Gathers a repeated flag. */
export function gathered(text: string, before: string[] = []): string[] {
  return [...before, text];
}

/** Gathers repeated `KEY=VALUE` flags. A value is JSON, or else text. */
export function keyValue(text: string, before: Record<string, unknown> = {}): Record<string, unknown> {
  const split = text.indexOf('=');
  if (split < 1) throw new InvalidArgumentError('It must be KEY=VALUE.');
  const [key, value] = [text.slice(0, split), text.slice(split + 1)];
  try {
    return { ...before, [key]: JSON.parse(value) };
  } catch {
    return { ...before, [key]: value };
  }
}

/** Addresses or ranges, separated by commas. As a variable it may also be `true` or `false`. */
export function proxies(text: string): boolean | string | undefined {
  if (text === 'true' || text === 'false') return text === 'true';
  // An empty variable is an unset one.
  if (text === '') return undefined;
  if (text.split(',').every((range) => isIP(range.trim().replace(/\/\d{1,3}$/, '')))) return text;
  throw new InvalidArgumentError('It must be addresses or ranges, such as 10.0.0.0/8, separated by commas.');
}

/** Web addresses separated by commas. A bare host name means HTTPS. */
export function origins(text: string): string[] {
  return text.split(',').map((part) => {
    const url = part.includes('://') ? part.trim() : `https://${part.trim()}`;
    if (/^https?:/.test(url) && URL.canParse(url)) return new URL(url).origin;
    throw new InvalidArgumentError('It must be host names or addresses, separated by commas.');
  });
}
