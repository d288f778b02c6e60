// The parts from which every panel and dialog of actions is made.

import type { ComponentProps, ReactNode } from 'react';
import { Answers, Button, Stepper } from 'turnhall/kit';
import type { Card, Commander, Disc, Faction } from '../data/index.ts';
import type { Action, Troops } from '../types/index.ts';
import { TreacheryCard } from './art/Cards.tsx';
import { discName, LeaderDisc } from './art/LeaderDisc.tsx';
import { FactionMark } from './art/Marks.tsx';
import { keyed, useScreen } from './context.ts';
import { t } from './text.ts';

interface PanelProps {
  title: ReactNode;
  hint?: ReactNode;
  /** This and the buttons stay in view while the rest scrolls. */
  pinned?: ReactNode;
  buttons: ReactNode;
  children?: ReactNode;
}

export function Panel({ title, hint, pinned, buttons, children }: PanelProps): ReactNode {
  const kind = useScreen().choices?.ask?.kind;
  return (
    <>
      <h2>{title}</h2>
      {hint && <p className="th-hint">{hint}</p>}
      {children}
      <Answers>
        {pinned}
        <div className="treachery-buttons" data-kind={kind}>
          {buttons}
        </div>
      </Answers>
    </>
  );
}

interface ActProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  /** Or, while there is none yet, the reason why. */
  action: Action | string;
  onDone?(): void;
}

export function Act({ action, onDone, tone = 'primary', ...button }: ActProps): ReactNode {
  const { act, pending } = useScreen();
  if (typeof action === 'string') return <Button tone={tone} {...button} unavailable={action} />;
  return (
    <Button
      tone={tone}
      busy={pending?.type === action.type}
      onClick={async () => (await act(action)) && onDone?.()}
      {...button}
    />
  );
}

export function Pass({ children, tone = 'plain' }: Pick<ActProps, 'children' | 'tone'>): ReactNode {
  const mayPass = useScreen().choices?.ask?.mayPass;
  return (
    <Act action={mayPass ? { type: 'pass' } : t('controls.promiseThatYou')} tone={tone}>
      {children}
    </Act>
  );
}

interface PickProps<Value> {
  label: string;
  options: readonly Value[];
  value: NoInfer<Value> | undefined;
  onChange(value: NoInfer<Value>): void;
}

/** One of several things, all in view as buttons. */
export function Options<Value>({
  label,
  options,
  value,
  onChange,
  show,
}: PickProps<Value> & { show(value: NoInfer<Value>): ReactNode }): ReactNode {
  return (
    <fieldset className="treachery-options" aria-label={label}>
      {options.map((option) => (
        <Button key={String(option)} size="small" selected={option === value} onClick={() => onChange(option)}>
          {show(option)}
        </Button>
      ))}
    </fieldset>
  );
}

export function FactionOptions(props: PickProps<Faction>): ReactNode {
  return (
    <Options
      {...props}
      show={(faction) => (
        <>
          <FactionMark faction={faction} /> {t(`faction.${faction}`)}
        </>
      )}
    />
  );
}

export function LeaderOptions<Value extends Disc | Commander | null>({
  label,
  options,
  value,
  onChange,
}: PickProps<Value>): ReactNode {
  return (
    <fieldset className="treachery-leaders" aria-label={label}>
      {options.map((leader) => (
        <button
          key={leader}
          type="button"
          className="treachery-leader"
          aria-pressed={leader === value}
          onClick={() => onChange(leader)}
        >
          {leader ? <LeaderDisc leader={leader} size={42} /> : <span className="treachery-no-disc" />}
          <span aria-hidden={leader !== null}>{leader ? discName(leader) : t('controls.noLeader')}</span>
        </button>
      ))}
    </fieldset>
  );
}

interface CardSetProps {
  label: string;
  cards: readonly Card[];
  /** Positions in `cards`, because copies of a card share an id. */
  chosen: readonly number[];
  onToggle(index: number): void;
}

export function CardSet({ label, cards, chosen, onToggle }: CardSetProps): ReactNode {
  return (
    <fieldset className="treachery-cards" aria-label={label}>
      {keyed(cards).map(([key, card], index) => (
        <TreacheryCard key={key} card={card} selected={chosen.includes(index)} onPick={() => onToggle(index)} />
      ))}
    </fieldset>
  );
}

export function Counter({ label, note, ...stepper }: ComponentProps<typeof Stepper> & { note?: ReactNode }): ReactNode {
  return (
    <div className="treachery-counter">
      <span>
        {label} {note && <span className="th-hint">{note}</span>}
      </span>
      <Stepper label={label} {...stepper} />
    </div>
  );
}

interface TroopCounterProps {
  /** Given "Forces" or "Sardaukar", names the counter. */
  label(forces: string): string;
  available: Troops;
  /** A limit on both sorts together. */
  max?: number;
  value: Troops;
  onChange(troops: Troops): void;
}

export function TroopCounter({ label, available, max = 20, value, onChange }: TroopCounterProps): ReactNode {
  const { me } = useScreen().view;

  return (['ordinary', 'elite'] as const)
    .filter((sort) => available[sort] > 0)
    .map((sort) => {
      const other = sort === 'elite' ? 'ordinary' : 'elite';
      return (
        <Counter
          key={sort}
          label={label(t('controls.forces', { sort, faction: me ?? 'none' }))}
          note={t('controls.of', { count: available[sort] })}
          value={value[sort]}
          max={Math.min(available[sort], max)}
          onChange={(count) => onChange({ ...value, [sort]: count, [other]: Math.min(value[other], max - count) })}
        />
      );
    });
}

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return <p className="treachery-warning">{children}</p>;
}

/** Up to `count` of some forces, the elite first. */
export function someOf(available: Troops, count: number): Troops {
  const elite = Math.min(available.elite, count);
  return { elite, ordinary: Math.min(available.ordinary, count - elite) };
}
