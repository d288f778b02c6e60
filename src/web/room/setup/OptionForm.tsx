import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Choice, Field, Stepper, Switch } from '../../../kit/index.ts';
import type { GameManifest, OptionSchema } from '../../../protocol/manifest.ts';
import { type Chosen, hasBundle, inWords, isChanged, optionValue, withBundle } from './options.ts';

const SHOWN_AT_FIRST = 4;
/** Choices with more letters than this do not fit side by side on a phone. */
const LETTERS_IN_A_ROW = 36;

interface OptionFormProps {
  game: GameManifest;
  chosen: Chosen;
  onChange(chosen: Chosen): void;
}

/** A game's options as a form, made from their JSON Schema. */
export function OptionForm({ game, chosen, onChange }: OptionFormProps): ReactNode {
  const bundles = (game.bundles ?? []).map((bundle) => (
    <Switch
      key={`bundle ${bundle.title}`}
      label={bundle.title}
      hint={bundle.description}
      checked={hasBundle(game.options, chosen, bundle)}
      onChange={(on) => onChange(withBundle(chosen, bundle, on))}
    />
  ));
  const options = Object.entries(game.options).map(([key, schema]) => (
    <OptionField
      key={key}
      label={schema.title ?? key}
      schema={schema}
      value={optionValue(game.options, chosen, key)}
      onChange={(value) => onChange({ ...chosen, [key]: value })}
    />
  ));
  const fields = [...bundles, ...options];
  const changedOutOfSight = Object.keys(game.options).filter(
    (key, index) => bundles.length + index >= SHOWN_AT_FIRST && isChanged(game.options, chosen, key),
  ).length;
  return (
    <>
      {fields.slice(0, SHOWN_AT_FIRST)}
      {fields.length > SHOWN_AT_FIRST && (
        <More
          title={t('setup.moreRules')}
          mark={changedOutOfSight > 0 && t('setup.changedCount', { count: changedOutOfSight })}
        >
          {fields.slice(SHOWN_AT_FIRST)}
        </More>
      )}
    </>
  );
}

interface MoreProps {
  title: string;
  mark?: string | false;
  children: ReactNode;
}

/** Fields that most tables leave alone. */
export function More({ title, mark, children }: MoreProps): ReactNode {
  return (
    <details className="more-options">
      <summary>
        {title} {mark && <span className="th-mark">{mark}</span>}
      </summary>
      <div className="fields">{children}</div>
    </details>
  );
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

/** The same options to read, with those that differ from the standard game first and marked. */
export function OptionList({ game, chosen }: Pick<OptionFormProps, 'game' | 'chosen'>): ReactNode {
  const keys = Object.keys(game.options);
  const changed = keys.filter((key) => isChanged(game.options, chosen, key));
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
      <p>{changed.length > 0 ? t('setup.optionsDiffer') : t('setup.optionsStandard')}</p>
      {changed.map(row)}
      {changed.length < keys.length && (
        <More title={t('setup.standardOptions')}>{keys.filter((key) => !changed.includes(key)).map(row)}</More>
      )}
    </div>
  );
}
