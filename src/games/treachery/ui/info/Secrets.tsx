import type { ReactNode } from 'react';
import { Explain, Fan } from 'turnhall/kit';
import { BG, LEADERS } from '../../data/index.ts';
import type { PlayerView } from '../../types/index.ts';
import { TreacheryCard } from '../art/Cards.tsx';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { keyed, useScreen } from '../context.ts';
import { t } from '../text.ts';

/** What lies behind a shield, as far as the viewer may see it. */
export function Secrets({ player }: { player: PlayerView }): ReactNode {
  const { prediction } = useScreen().view;
  const { faction, hand } = player;
  const traitors = player.traitors ?? player.traitorsShown;
  return (
    <div className="treachery-secrets">
      {hand && hand.length > 0 && (
        <Fan label={t('secrets.cards', { faction })} spread={6}>
          {keyed(hand).map(([key, card]) => (
            <TreacheryCard key={key} card={card} />
          ))}
        </Fan>
      )}
      {traitors.length > 0 && (
        <div className="treachery-traitors">
          <span className="th-hint">{traitors.length > 1 ? t('secrets.traitors') : t('secrets.traitor')}</span>
          {traitors.map((leader) => (
            <Explain
              key={leader}
              text={t('secrets.leaderOf', { leader: t(`leader.${leader}`), faction: LEADERS[leader].faction })}
            >
              <LeaderDisc leader={leader} size={38} />
            </Explain>
          ))}
          {traitors.length === 1 && <span aria-hidden="true">{t(`leader.${traitors[0]}`)}</span>}
        </div>
      )}
      {faction === BG && prediction && (
        <p className="th-hint">{t('secrets.predictionWin', { faction: prediction.faction, turn: prediction.turn })}</p>
      )}
    </div>
  );
}
