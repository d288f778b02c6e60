import type { ReactNode } from 'react';
import { Button, plainText, Switch } from 'turnhall/kit';
import { type Card, KWISATZ_RULES, kindOf, strengthOf } from '../../data/index.ts';
import { planFault } from '../../rules/helpers.ts';
import type { AskOf, Plan } from '../../types/index.ts';
import { dialText } from '../../words/names.ts';
import { refusalText } from '../../words/refusals.ts';
import { CardPicture } from '../art/Cards.tsx';
import { useDraft, useScreen } from '../context.ts';
import { Act, LeaderOptions, Options, Panel, Warning } from '../controls.tsx';
import { t } from '../text.ts';
import { Briefing } from './Briefing.tsx';

type Ask = AskOf<'plan'>;

/** The draft, with each part that is no longer allowed replaced by one that is. */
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
          explain={card && t(`kind.${kindOf(card)}.text`)}
          onClick={() => onChange(card)}
        >
          {card && <CardPicture card={card} />}
          {card ? t(`card.${card}`) : t('planner.none')}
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
      <span aria-hidden="true">{t('planner.dial')}</span>
      <Button size="small" icon="minus" aria-label={t('planner.dialLess')} onClick={() => turn(-1)} />
      <input
        type="range"
        aria-label={t('planner.dial')}
        aria-valuetext={`${value}`}
        max={dials.length - 1}
        value={index}
        onChange={({ target }) => onChange(dials[target.valueAsNumber])}
      />
      <Button size="small" icon="plus" aria-label={t('planner.dialMore')} onClick={() => turn(1)} />
      <b aria-hidden="true">{plainText(dialText(value))}</b>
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
      title={t('planner.yourBattlePlan')}
      buttons={
        <>
          <output className="treachery-total" aria-label={t('planner.total')}>
            <b>{plainText(dialText(plan.dial + leading))}</b>
            <span>
              {t('planner.dialLeader', { dial: dialText(plan.dial), leading })}
              <br />
              {plan.support > 0
                ? t('planner.costsSpice', { support: plan.support })
                : t('planner.ifLeaderDies', { dial: dialText(plan.dial) })}
            </span>
          </output>
          <Act action={fault ? plainText(refusalText(fault)) : { type: 'plan', ...plan }}>{t('planner.lockPlan')}</Act>
        </>
      }
    >
      <Briefing terms={ask.terms} />
      <LeaderOptions
        label={t('planner.leader')}
        options={strongestFirst(ask)}
        value={plan.leader}
        onChange={(leader) => change({ leader })}
      />
      <Dial dials={dials} value={plan.dial} onChange={(dial) => change({ dial, support: undefined })} />
      {supports.length > 1 && (
        <div className="treachery-slot">
          <span aria-hidden="true">{t('planner.spice')}</span>
          <Options
            label={t('planner.spiceInSupport')}
            options={supports}
            value={plan.support}
            onChange={(support) => change({ support })}
            show={String}
          />
        </div>
      )}
      <Slot
        label={t('planner.weapon')}
        options={ask.weapons}
        value={plan.weapon}
        onChange={(weapon) => change({ weapon })}
      />
      <Slot
        label={t('planner.defense')}
        options={ask.defenses}
        value={plan.defense}
        onChange={(defense) => change({ defense })}
      />
      {ask.kwisatz.length > 1 && (
        <Switch
          label={t('planner.addKwisatzHaderach')}
          hint={t('planner.kwisatzHint')}
          checked={plan.kwisatz}
          onChange={(kwisatz) => change({ kwisatz })}
        />
      )}
      {plan.weapon === 'lasgun' && plan.defense === 'shield' && <Warning>{t('planner.yourOwnLasgun')}</Warning>}
      <p className="th-hint">{t('planner.higherTotalWins', { advanced: view.options.advanced })}</p>
    </Panel>
  );
}
