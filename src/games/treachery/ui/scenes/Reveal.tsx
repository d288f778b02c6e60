import { type ReactNode, useEffect, useState } from 'react';
import { Button, classes, plainText, Scroller } from 'turnhall/kit';
import { KWISATZ } from '../../data/index.ts';
import type { BattleReport, BattleSide, View } from '../../types/index.ts';
import { dialText, joined } from '../../words/names.ts';
import { TreacheryCard } from '../art/Cards.tsx';
import { discName, LeaderDisc } from '../art/LeaderDisc.tsx';
import { FactionName } from '../art/Marks.tsx';
import { keyed, useScreen } from '../context.ts';
import { rich, t } from '../text.ts';
import { explainBattle } from './explain-battle.ts';

const READING_MS = 11_000;
const HURRIED_MS = 5000;
/** More new battles than this at once are a jump through history. */
const MOST_QUEUED = 5;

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
        {plan.kwisatz && <LeaderDisc leader={KWISATZ} size={36} />}
        {keyed(cards).map(([key, card]) => (
          <TreacheryCard key={key} card={card} />
        ))}
      </div>
      <span>
        {plan.leader ? discName(plan.leader) : t('reveal.noLeader')}{' '}
        {betrayedTo.length > 0 && <b className="treachery-stamp">{t('reveal.traitor')}</b>}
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

export function Report({ report }: { report: BattleReport }): ReactNode {
  const { winner, territory, sides } = report;
  return (
    <div className="treachery-report">
      <h2>
        {winner
          ? t('reveal.winner', { winner, territory: t(`territory.${territory}`) })
          : t('reveal.nobodyWins', { territory: t(`territory.${territory}`) })}
      </h2>
      <div className="treachery-sides">
        {sides.map((side) => (
          <Side key={side.faction} side={side} won={side.faction === winner} />
        ))}
      </div>
      <p className="treachery-verdict">{plainText(joined(explainBattle(report), 'sentences'))}</p>
    </div>
  );
}

/** Lays each battle's result over the map for long enough to read, one after another. Play goes on beneath it. */
export function Reveal(): ReactNode {
  const { events, view, tv, choices } = useScreen();
  const reports = events.flatMap((event) => (event.type === 'battleResolved' ? [event.report] : []));
  const [read, setRead] = useState(reports.length - (reports.length > 0 && isDecided(view) ? 1 : 0));
  const unread = reports.length - read;
  const needsMap = choices?.ask?.kind === 'ship' || choices?.ask?.kind === 'ride';
  if (unread < 0 || unread > MOST_QUEUED || (unread > 0 && needsMap)) setRead(reports.length);

  const showing = unread > 0;
  const hurried = unread > 1;
  useEffect(() => {
    if (!showing) return;
    const timer = setTimeout(() => setRead(read + 1), hurried ? HURRIED_MS : READING_MS);
    return () => clearTimeout(timer);
  }, [read, showing, hurried]);

  if (!showing) return null;
  return (
    <Scroller
      key={read}
      className="treachery-scene treachery-reveal"
      role="region"
      aria-label={t('reveal.battleResult')}
      data-popup
    >
      <Report report={reports[read]} />
      {!tv && (
        <Button
          tone="quiet"
          size="small"
          icon="close"
          aria-label={t('reveal.closeResult')}
          onClick={() => setRead(read + 1)}
        />
      )}
    </Scroller>
  );
}
