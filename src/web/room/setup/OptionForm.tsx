import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Choice, Field, Stepper, Switch } from '../../../kit/index.ts';
import type { GameManifest, OptionSchema } from '../../../protocol/manifest.ts';
import { type Chosen, changedOptions, hasBundle, inWords, optionValue, variantOf, withBundle } from './options.ts';

/** Choices with more letters than this do not fit side by side on a phone. */
const LETTERS_IN_A_ROW = 36;

export interface OptionFormProps {
  game: GameManifest;
  chosen: Chosen;
  onChange(chosen: Chosen): void;
}

/** Some of a game's options as fields, made from their JSON Schema. */
export function OptionFields({ game, chosen, onChange, keys }: OptionFormProps & { keys: string[] }): ReactNode {
  return keys.map((key) => (
    <OptionField
      key={key}
      label={game.options[key].title ?? key}
      schema={game.options[key]}
      value={optionValue(game.options, chosen, key)}
      onChange={(value) => onChange({ ...chosen, [key]: value })}
    />
  ));
}

export function Bundles({ game, chosen, onChange }: OptionFormProps): ReactNode {
  return game.bundles?.map((bundle) => (
    <Switch
      key={bundle.title}
      label={bundle.title}
      hint={bundle.description}
      checked={hasBundle(game.options, chosen, bundle)}
      onChange={(on) => onChange(withBundle(chosen, bundle, on))}
    />
  ));
}

interface OptionFieldProps {
  label: string;
  schema: OptionSchema;
  value: unknown;
  onChange(value: unknown): void;
}

function OptionField({ label, schema, value, onChange }: OptionFieldProps): ReactNode {
  const { type, description: hint, minimum = 0, maximum = 999 } = schema;
  if (type === 'boolean') return <Switch label={label} hint={hint} onChange={onChange} checked={value === true} />;
  const field = (control: ReactNode): ReactNode => (
    <Field label={label} hint={hint}>
      {control}
    </Field>
  );
  if (schema.enum) {
    const options = schema.enum.map((member) => ({ value: member as unknown, label: inWords(schema, member) }));
    const letters = options.map((option) => option.label).join(' ').length;
    if (letters <= LETTERS_IN_A_ROW)
      return field(<Choice label={label} value={value} options={options} onChange={onChange} />);
    return field(
      <select
        className="th-input"
        aria-label={label}
        value={String(value)}
        onChange={(event) => onChange(options[event.target.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.label} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>,
    );
  }
  if (type === 'integer') {
    return field(
      <Stepper label={label} onChange={onChange} value={Number(value ?? minimum)} min={minimum} max={maximum} />,
    );
  }
  // Any other kind of option can be set only through the API.
  return null;
}

/** The same options to read. Those that differ from the standard game come first, and `children` lie with the rest. */
export function OptionList({
  game,
  chosen,
  children,
}: Omit<OptionFormProps, 'onChange'> & { children?: ReactNode }): ReactNode {
  const changed = changedOptions(game.options, chosen);
  const standard = Object.keys(game.options).filter((key) => !changed.includes(key));
  const variant = variantOf(game, chosen);
  const row = (key: string): ReactNode => {
    const schema = game.options[key];
    return (
      <Field key={key} label={schema.title ?? key} hint={schema.description}>
        <b className="option-value">{inWords(schema, optionValue(game.options, chosen, key))}</b>
      </Field>
    );
  };
  return (
    <div className="fields">
      {variant && (
        <p className="variant-name">
          <b>{variant.title}</b> <span className="th-hint">{variant.description}</span>
        </p>
      )}
      <p>{changed.length > 0 ? t('setup.optionsDiffer') : t('setup.optionsStandard')}</p>
      {changed.map(row)}
      {(standard.length > 0 || children) && (
        <More>
          {standard.map(row)}
          {children}
        </More>
      )}
    </div>
  );
}

/** Fields that most tables leave alone. */
export function More({ mark, children }: { mark?: string | false; children: ReactNode }): ReactNode {
  return (
    <details className="more-options">
      <summary>
        <span>{t('setup.more')}</span> {mark && <span className="th-mark">{mark}</span>}
      </summary>
      <div className="fields">{children}</div>
    </details>
  );
}
