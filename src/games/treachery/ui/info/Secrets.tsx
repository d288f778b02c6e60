import type { ReactNode } from 'react';
import { Explain, Fan } from 'turnhall/kit';
import { BG, FACTIONS, LEADERS } from '../../data/index.ts';
import type { PlayerView } from '../../types.ts';
import { TreacheryCard } from '../art/Cards.tsx';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { keyed, useScreen } from '../context.ts';

/** What lies behind a shield, as far as the viewer may see it. */
export function Secrets({ player }: { player: PlayerView }): ReactNode {
  const { prediction } = useScreen().view;
  const { faction, hand } = player;
  const traitors = player.traitors ?? player.traitorsShown;
  return (
    <div className="treachery-secrets">
      {hand && hand.length > 0 && (
        <Fan label={`${FACTIONS[faction].name} cards`} spread={6}>
          {keyed(hand).map(([key, card]) => (
            <TreacheryCard key={key} card={card} />
          ))}
        </Fan>
      )}
      {traitors.length > 0 && (
        <div className="treachery-traitors">
          <span className="th-hint">{traitors.length > 1 ? 'Traitors' : 'Traitor'}</span>
          {traitors.map((leader) => (
            <Explain
              key={leader}
              text={`${LEADERS[leader].name}, a leader of the ${FACTIONS[LEADERS[leader].faction].name}`}
            >
              <LeaderDisc leader={leader} size={30} />
            </Explain>
          ))}
          {traitors.length === 1 && <span aria-hidden="true">{LEADERS[traitors[0]].name}</span>}
        </div>
      )}
      {faction === BG && prediction && (
        <p className="th-hint">
          Prediction: the {FACTIONS[prediction.faction].name} win on turn {prediction.turn}.
        </p>
      )}
    </div>
  );
}
