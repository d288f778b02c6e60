import type { GameInfo } from '../../../engine/game.ts';
import { canonicalJson } from '../../../engine/json.ts';
import { listOf } from '../../../i18n/phrase.ts';
import { plainText, t } from '../../../i18n/translate.ts';
import type { GameManifest, OptionSchema } from '../../../protocol/manifest.ts';

/** A table stores only the options that were chosen. */
export type Chosen = Record<string, unknown>;
export type Schemas = Record<string, OptionSchema>;
type Bundle = NonNullable<GameInfo['bundles']>[number];
type Variant = NonNullable<GameManifest['variants']>[number];
type Presentation = Pick<GameManifest, 'options' | 'variants' | 'mainOptions'>;

/** For a game that names neither variants nor main options. */
const SHOWN_AT_FIRST = 3;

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

export function changedOptions(schemas: Schemas, chosen: Chosen): string[] {
  return Object.keys(schemas).filter((key) => isChanged(schemas, chosen, key));
}

export function mainOptionsOf({ options, variants, mainOptions }: Presentation): string[] {
  return (
    mainOptions?.filter((key) => key in options) ?? (variants ? [] : Object.keys(options).slice(0, SHOWN_AT_FIRST))
  );
}

/** A variant replaces all options but the main ones that no variant sets, which are a separate choice. */
export function withVariant(game: Presentation, chosen: Chosen, variant: Variant): Chosen {
  const separate = mainOptionsOf(game).filter(
    (key) => key in chosen && !game.variants?.some(({ options }) => key in options),
  );
  return { ...Object.fromEntries(separate.map((key) => [key, chosen[key]])), ...variant.options };
}

export function variantOf(game: Presentation, chosen: Chosen): Variant | undefined {
  const values = (options: Chosen): unknown[] =>
    Object.keys(game.options).map((key) => optionValue(game.options, options, key) ?? null);
  return game.variants?.find((variant) => same(values(withVariant(game, chosen, variant)), values(chosen)));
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
