import type { GameInfo } from '../../../engine/game.ts';
import { canonicalJson } from '../../../engine/json.ts';
import { listOf } from '../../../i18n/phrase.ts';
import { plainText, t } from '../../../i18n/translate.ts';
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
  if (typeof value === 'boolean') return value ? t('setup.on') : t('setup.off');
  if (Array.isArray(value))
    return plainText(
      listOf(
        value.map((item) => inWords(schema, item)),
        'unit',
      ),
    );
  return value === undefined || value === null
    ? t('setup.standard')
    : (schema.labels?.[String(value)] ?? String(value));
}
