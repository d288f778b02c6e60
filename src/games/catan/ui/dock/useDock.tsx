import { type ReactNode, useState } from 'react';
import { PhraseText, PlayerName } from 'turnhall/kit';
import { type Seat, who } from 'turnhall/sdk';
import { noCards } from '../../rules/components/cards.ts';
import type { DevCard } from '../../rules/components/names.ts';
import { msg } from '../../text.ts';
import { cardsText, resourceWithIcon } from '../../words/names.ts';
import type { Placing } from '../board/placing.ts';
import { Hand } from '../cards/Hand.tsx';
import { OpenHands } from '../cards/OpenHands.tsx';
import type { DueOrder } from '../orders/orders.ts';
import { myHand, type Table, useStateFor } from '../table.ts';
import { rich, t } from '../text.ts';
import { BuildMenu } from './BuildMenu.tsx';
import type { Terms } from './bank-deal.ts';
import { Offer } from './Offer.tsx';
import { PlayCard } from './PlayCard.tsx';
import { Discard } from './Seven.tsx';
import { CounterDraft, NO_TERMS, TradeDraft } from './Trade.tsx';
import { Turn } from './Turn.tsx';

/** What fills the layout's slots of the same names. */
export interface Dock {
  mine?: ReactNode;
  actions?: ReactNode;
  prompt?: ReactNode;
}

function turnPrompt({ view }: Table, { chosen, piece }: Placing, order: DueOrder | null): ReactNode {
  if (order) return <PhraseText text={msg(`orders.playing.${order.kind}`, { player: who(view.active) })} />;
  return chosen?.label ?? (piece && t(`dock.pickPlace.${piece}`));
}

/** Chooses the panel for the current phase. A panel that picks from the hand takes the hand's place. */
export function useDock(table: Table, placing: Placing, order: DueOrder | null): Dock {
  const { view, seat, choices } = table;
  const { offer } = view;
  // Terms are kept after a declined offer, so that they can be improved, and reset when the hand changes.
  const [terms, setTerms] = useStateFor<Terms | null>(`${view.turn} ${myHand(table)}`, null);
  const [counter, setCounter] = useStateFor<Terms | null>(view.offersMade, null);
  const [card, setCard] = useStateFor<DevCard | null>(choices === null, null);
  const [leftOut, leaveOut] = useState<Seat[]>([]);

  if (table.result) {
    const { winner, players } = view;
    const prompt = winner !== null && (
      <span>{rich('dock.won', { player: <PlayerName seat={winner} />, points: players[winner].points.total })}</span>
    );
    return { prompt };
  }
  if (seat === null)
    return {
      mine: view.players[0].hand && <OpenHands view={view} />,
      actions: offer && <Offer table={table} offer={offer} onCounter={setCounter} />,
    };
  if (choices?.discard) return { actions: <Discard table={table} count={choices.discard.count} /> };

  const mayTrade = view.phase === 'main' && choices !== null;
  const onTrade = mayTrade ? (kind: number) => setTerms({ give: noCards().with(kind, 1), take: noCards() }) : null;
  const mine = <Hand table={table} onTrade={onTrade} onOpen={setCard} />;
  if (offer && !order) {
    if (choices?.counter && counter)
      return { actions: <CounterDraft table={table} terms={counter} onChange={setCounter} offerId={offer.id} /> };
    const [give, take] = [offer.give, offer.take].map((cards) => cardsText(cards, resourceWithIcon));
    // The panel names those who are still thinking, and a list of them would not fit a phone's prompt bar.
    const waiting = table.decisions.length === 0 && offer.answers.some(({ answer }) => answer === 'waiting');
    return {
      mine,
      actions: <Offer table={table} offer={offer} onCounter={setCounter} />,
      prompt:
        seat === view.active ? (
          <PhraseText text={msg('dock.myOffer', { give, take })} />
        ) : (
          waiting && t('dock.awaitingAnswers')
        ),
    };
  }
  if (card && !placing.chosen)
    return {
      mine: mine,
      actions: <PlayCard key={card} table={table} card={card} onClose={() => setCard(null)} />,
      prompt: t(`card.${card}.effect`),
    };
  if (mayTrade && terms && !placing.chosen) {
    return {
      mine: (
        <div className="catan-reminder">
          <BuildMenu table={table} seat={seat} placing={placing} />
        </div>
      ),
      actions: (
        <TradeDraft
          table={table}
          seat={seat}
          terms={terms}
          onChange={setTerms}
          leftOut={leftOut}
          onLeaveOut={leaveOut}
        />
      ),
      prompt: t('dock.pickCards'),
    };
  }

  const startTrade = mayTrade ? () => setTerms(NO_TERMS) : null;
  return {
    mine,
    actions: (
      <Turn table={order ? { ...table, choices: null } : table} seat={seat} placing={placing} onTrade={startTrade} />
    ),
    prompt: turnPrompt(table, placing, order),
  };
}
