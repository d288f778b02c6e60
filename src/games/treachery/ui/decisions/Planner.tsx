import type { ReactNode } from 'react';
import { Button, Switch } from 'turnhall/kit';
import { CARDS, type Card, KINDS, KWISATZ_RULES, kindOf, strengthOf } from '../../data/index.ts';
import { planFault } from '../../rules/helpers.ts';
import type { AskOf, Plan } from '../../types.ts';
import { dialText } from '../../words/names.ts';
import { refusalText } from '../../words/refusals.ts';
import { CardPicture } from '../art/Cards.tsx';
import { useDraft, useScreen } from '../context.ts';
import { Act, LeaderOptions, Options, Panel, Warning } from '../controls.tsx';
import { bindingText } from './binding-text.ts';

type Ask = AskOf<'plan'>;

/** The plan as drafted so far, bent to fit whatever is allowed now. */
function fitted(draft: Partial<Plan>, ask: Ask): Plan {
  const allowed = <Value,>(options: Value[], wanted: Value | undefined, otherwise: Value): Value =>
    wanted !== undefined && options.includes(wanted) ? wanted : options.includes(otherwise) ? otherwise : options[0];
  const dial = allowed(
    ask.strengths.map((strength) => strength.dial),
    draft.dial,
    0,
  );
  return {
    leader: allowed(ask.leaders, draft.leader, strongestFirst(ask)[0]),
    weapon: allowed(ask.weapons, draft.weapon, null),
    defense: allowed(ask.defenses, draft.defense, null),
    kwisatz: allowed(ask.kwisatz, draft.kwisatz, false),
    dial,
    support: allowed(supportsFor(dial, ask), draft.support, -1),
  };
}

function strongestFirst(ask: Ask): Ask['leaders'] {
  return ask.leaders.toSorted((a, b) => strengthOf(b) - strengthOf(a));
}

function supportsFor(dial: number, ask: Ask): number[] {
  return ask.strengths.filter((strength) => strength.dial === dial).map(({ support }) => support);
}

interface SlotProps {
  label: string;
  options: (Card | null)[];
  value: Card | null;
  onChange(card: Card | null): void;
}

function Slot({ label, options, value, onChange }: SlotProps): ReactNode {
  return (
    <fieldset className="treachery-options treachery-slot" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {options.map((card) => (
        <Button
          key={card}
          size="small"
          selected={card === value}
          explain={card && KINDS[kindOf(card)].text}
          onClick={() => onChange(card)}
        >
          {card && <CardPicture card={card} />}
          {card ? CARDS[card].name : 'None'}
        </Button>
      ))}
    </fieldset>
  );
}

/** A wheel of the legal dials, which in the advanced game go in halves and may have gaps. */
function Dial({ dials, value, onChange }: { dials: number[]; value: number; onChange(dial: number): void }): ReactNode {
  const index = dials.indexOf(value);
  const turn = (by: number): void => onChange(dials[index + by] ?? value);
  return (
    <div className="treachery-slot treachery-dial">
      <span aria-hidden="true">Dial</span>
      <Button size="small" icon="minus" aria-label="Dial less" onClick={() => turn(-1)} />
      <input
        type="range"
        aria-label="Dial"
        aria-valuetext={`${value}`}
        max={dials.length - 1}
        value={index}
        onChange={({ target }) => onChange(dials[target.valueAsNumber])}
      />
      <Button size="small" icon="plus" aria-label="Dial more" onClick={() => turn(1)} />
      <b aria-hidden="true">{dialText(value)}</b>
    </div>
  );
}

export function Planner({ ask }: { ask: Ask }): ReactNode {
  const { view } = useScreen();
  const [draft, setDraft] = useDraft<Partial<Plan>>('plan', {});
  const plan = fitted(draft, ask);
  const change = (part: Partial<Plan>): void => setDraft({ ...draft, ...part });
  const dials = [...new Set(ask.strengths.map(({ dial }) => dial))].sort((a, b) => a - b);
  const supports = supportsFor(plan.dial, ask);
  const fault = planFault(ask, plan);
  const leading = strengthOf(plan.leader) + (plan.kwisatz ? KWISATZ_RULES.bonus : 0);

  return (
    <Panel
      title="Your battle plan"
      buttons={
        <>
          <output className="treachery-total" aria-label="Total">
            <b>{dialText(plan.dial + leading)}</b>
            <span>
              dial {dialText(plan.dial)} + leader {leading}
              <br />
              {plan.support > 0 ? `costs ${plan.support} spice` : `${dialText(plan.dial)} if the leader dies`}
            </span>
          </output>
          <Act action={fault ? refusalText(fault) : { type: 'plan', ...plan }}>Lock the plan</Act>
        </>
      }
    >
      {ask.terms.map((term) => (
        <Warning key={bindingText(term)}>{bindingText(term)}</Warning>
      ))}
      <LeaderOptions
        label="Leader"
        options={strongestFirst(ask)}
        value={plan.leader}
        onChange={(leader) => change({ leader })}
      />
      <Dial dials={dials} value={plan.dial} onChange={(dial) => change({ dial, support: undefined })} />
      {supports.length > 1 && (
        <div className="treachery-slot">
          <span aria-hidden="true">Spice</span>
          <Options
            label="Spice in support"
            options={supports}
            value={plan.support}
            onChange={(support) => change({ support })}
            show={String}
          />
        </div>
      )}
      <Slot label="Weapon" options={ask.weapons} value={plan.weapon} onChange={(weapon) => change({ weapon })} />
      <Slot label="Defense" options={ask.defenses} value={plan.defense} onChange={(defense) => change({ defense })} />
      {ask.kwisatz.length > 1 && (
        <Switch
          label="Add the Kwisatz Haderach"
          hint="2 more strength, and no betrayal"
          checked={plan.kwisatz}
          onChange={(kwisatz) => change({ kwisatz })}
        />
      )}
      {plan.weapon === 'lasgun' && plan.defense === 'shield' && (
        <Warning>Your own Lasgun and Shield will destroy everything here.</Warning>
      )}
      <p className="th-hint">
        The higher total wins. The winner loses the forces dialled; the loser loses all.
        {view.options.advanced && ' A force without spice counts half; more spice means fewer losses.'}
      </p>
    </Panel>
  );
}
