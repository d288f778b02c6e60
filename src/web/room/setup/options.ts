import type { GameInfo } from '../../../engine/game.ts';
import { canonicalJson } from '../../../engine/json.ts';
import type { OptionSchema } from '../../../protocol/manifest.ts';

/** A table stores only the options that were chosen. */
export type Chosen = Record<string, unknown>;
export type Schemas = Record<string, OptionSchema>;
type Bundle = NonNullable<GameInfo['bundles']>[number];

const same = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);

export function optionValue(schemas: Schemas, chosen: Chosen, key: string): unknown {
  const implying = Object.keys(schemas).find(
    (other) => chosen[other] === true && key in (schemas[other].implies ?? {}),
  );
  return chosen[key] ?? (implying ? schemas[implying].implies?.[key] : schemas[key]?.default);
}

export function isChanged(schemas: Schemas, chosen: Chosen, key: string): boolean {
  return !same(optionValue(schemas, chosen, key), schemas[key].default);
}

export function hasBundle(schemas: Schemas, chosen: Chosen, bundle: Bundle): boolean {
  return Object.entries(bundle.options).every(([key, value]) => same(optionValue(schemas, chosen, key), value));
}

/** Switching a bundle off returns its options to their defaults. */
export function withBundle(chosen: Chosen, bundle: Bundle, on: boolean): Chosen {
  if (on) return { ...chosen, ...bundle.options };
  return Object.fromEntries(Object.entries(chosen).filter(([key]) => !(key in bundle.options)));
}

export function inWords(schema: OptionSchema, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (Array.isArray(value)) return value.map((item) => inWords(schema, item)).join(', ');
  return value === undefined || value === null ? 'Standard' : (schema.labels?.[String(value)] ?? String(value));
}
