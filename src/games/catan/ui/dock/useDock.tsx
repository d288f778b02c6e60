import type { ReactNode } from 'react';
import { PlayerName } from 'turnhall/kit';
import { noCards } from '../../rules/components/cards.ts';
import type { DevCard } from '../../rules/components/names.ts';
import type { Placing } from '../board/placing.ts';
import { Hand } from '../cards/Hand.tsx';
import { OpenHands } from '../cards/OpenHands.tsx';
import { FinalScores } from '../panels/FinalScores.tsx';
import { myHand, type Table, useStateFor } from '../table.ts';
import { rich, t } from '../text.ts';
import type { Terms } from './bank-deal.ts';
import { Offer } from './Offer.tsx';
import { PlayCard } from './PlayCard.tsx';
import { Discard } from './Seven.tsx';
import { NO_TERMS, TradeDraft } from './Trade.tsx';
import { Turn, useAutoPass } from './Turn.tsx';

/** What fills the layout's slots of the same names. */
export interface Dock {
  mine?: ReactNode;
  actions?: ReactNode;
  prompt?: ReactNode;
}

/** Chooses the panel for the current phase. */
export function useDock(table: Table, placing: Placing): Dock {
  const { view, seat, choices } = table;
  // Terms are kept after a declined offer, so that they can be improved, and reset when the hand changes.
  const [terms, setTerms] = useStateFor<Terms | null>(`${view.turn} ${myHand(table)}`, null);
  const [card, setCard] = useStateFor<DevCard | null>(choices === null, null);
  const autoPass = useAutoPass(table);

  if (table.result) {
    const { winner, players } = view;
    const prompt = winner !== null && (
      <span>{rich('dock.won', { player: <PlayerName seat={winner} />, points: players[winner].points.total })}</span>
    );
    return { actions: <FinalScores view={view} />, prompt };
  }
  if (seat === null)
    return {
      mine: view.players[0].hand && <OpenHands view={view} />,
      actions: view.offer && <Offer table={table} offer={view.offer} />,
    };
  if (choices?.discard) return { actions: <Discard table={table} count={choices.discard.count} /> };

  const mayTrade = view.phase === 'main' && choices !== null;
  const onTrade = mayTrade ? (kind: number) => setTerms({ give: noCards().with(kind, 1), take: noCards() }) : null;
  const mine = <Hand table={table} onTrade={onTrade} onOpen={setCard} />;
  if (view.offer) {
    // The panel names those who are still thinking, and a list of them would not fit a phone's prompt bar.
    const waiting = table.decisions.length === 0 && view.offer.answers.some(({ answer }) => answer === 'waiting');
    return {
      mine,
      actions: <Offer table={table} offer={view.offer} />,
      prompt: waiting && t('dock.awaitingAnswers'),
    };
  }
  if (card && !placing.chosen)
    return { mine, actions: <PlayCard key={card} table={table} card={card} onClose={() => setCard(null)} /> };
  if (mayTrade && terms && !placing.chosen)
    return {
      actions: <TradeDraft table={table} seat={seat} terms={terms} onChange={setTerms} />,
      prompt: t('dock.pickCards'),
    };

  return {
    mine,
    actions: (
      <Turn
        table={table}
        seat={seat}
        placing={placing}
        autoPass={autoPass}
        onTrade={mayTrade ? () => setTerms(NO_TERMS) : null}
      />
    ),
    prompt: placing.chosen?.label ?? (placing.piece ? t(`dock.pickPlace.${placing.piece}`) : undefined),
  };
}
