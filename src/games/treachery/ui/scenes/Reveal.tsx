import type { CSSProperties, ReactNode } from 'react';
import { classes, plainText, useFrame } from 'turnhall/kit';
import { listOf } from 'turnhall/sdk';
import { KWISATZ } from '../../data/index.ts';
import type { BattleReport, BattleSide, Treachery, View } from '../../types/index.ts';
import { cardName, dialText, joined } from '../../words/names.ts';
import { TreacheryCard } from '../art/Cards.tsx';
import { discName, LeaderDisc } from '../art/LeaderDisc.tsx';
import { FactionName } from '../art/Marks.tsx';
import { keyed } from '../context.ts';
import { rich, t } from '../text.ts';
import { explainBattle } from './explain-battle.ts';

/** Whether the battle on the table has its result, and only waits for the winner. */
export function isDecided({ battle, steps }: View): boolean {
  return battle?.stage === 'settled' || steps.some(({ step, number }) => step.kind === 'settle' && number > 0);
}

export function Side({ side, won }: { side: Omit<BattleSide, 'forces'>; won: boolean }): ReactNode {
  const { faction, plan, leaderDied, betrayedTo, total } = side;
  const cards = [plan.weapon, plan.defense].filter((card) => card !== null);
  return (
    <div className={classes('treachery-side', won && 'has-won')}>
      <FactionName faction={faction} />
      <div className="treachery-played">
        {plan.leader && <LeaderDisc leader={plan.leader} size={56} dead={leaderDied} />}
        {plan.kwisatz && <LeaderDisc leader={KWISATZ} size={38} />}
        {keyed(cards).map(([key, card]) => (
          <TreacheryCard key={key} card={card} />
        ))}
      </div>
      <span>
        {plan.leader ? discName(plan.leader) : t('reveal.noLeader')}{' '}
        {betrayedTo.length > 0 && <b className="treachery-stamp">{t('reveal.traitor')}</b>}
        <small>{plainText(listOf(cards.map(cardName), 'unit'))}</small>
      </span>
      <span className="treachery-sum">
        {rich('reveal.sum', {
          dial: dialText(plan.dial),
          support: plan.support,
          totalled: total !== null,
          leading: (total ?? 0) - plan.dial,
          total: dialText(total ?? 0),
        })}
      </span>
    </div>
  );
}

export function headlineOf({ winner, territory }: BattleReport): string {
  const place = { territory: t(`territory.${territory}`) };
  return winner ? t('reveal.winner', { winner, ...place }) : t('reveal.nobodyWins', place);
}

export function Report({ report }: { report: BattleReport }): ReactNode {
  const { winner, sides } = report;
  return (
    <div className="treachery-report">
      <h2>{headlineOf(report)}</h2>
      <div className="treachery-sides">
        {sides.map((side) => (
          <Side key={side.faction} side={side} won={side.faction === winner} />
        ))}
      </div>
      <p className="treachery-verdict">{plainText(joined(explainBattle(report), 'sentences'))}</p>
    </div>
  );
}

/** A battle's result lies over the map only for its own beat, so it never hides what comes next. */
export function Reveal(): ReactNode {
  const { playing } = useFrame<Treachery>();
  if (playing?.event.type !== 'battleResolved') return null;
  return (
    <div
      key={playing.index}
      className="treachery-scene treachery-reveal"
      style={{ '--beat': `${playing.ms}ms` } as CSSProperties}
      aria-hidden="true"
      data-popup
    >
      <Report report={playing.event.report} />
    </div>
  );
}
