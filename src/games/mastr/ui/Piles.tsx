import { type ReactNode, useState } from 'react';
import { classes, Deck, Dialog, Emblem, PlayerName, plainText } from 'turnhall/kit';
import { CARDS, type Card, classOf, rankOf } from '../rules/cards.ts';
import { SEATS } from '../rules/numbers.ts';
import type { Battle, DuelView } from '../rules/types.ts';
import { cardName, tally } from '../words.ts';
import { ClassIcon, DuelCard } from './DuelCard.tsx';
import { rich, t } from './text.ts';

/** Every card has its own place, so the gaps show what is still in play. */
function DiscardGrid({ discards }: { discards: readonly Card[] }): ReactNode {
  return (
    <div className="mastr-discards">
      {CARDS.map((card) =>
        discards.includes(card) ? (
          <DuelCard key={card} card={card} />
        ) : (
          <span key={card} className="mastr-gap" aria-hidden="true">
            <ClassIcon of={classOf(card)} />
            {rankOf(card)}
          </span>
        ),
      )}
    </div>
  );
}

function BattleRecord({ battle, number }: { battle: Battle; number: number }): ReactNode {
  return (
    <table className="mastr-record">
      <caption>
        {rich('piles.battle', {
          battle: number,
          tally: tally(battle.points, battle.winner),
          player: <PlayerName seat={battle.winner} />,
        })}
      </caption>
      <tbody>
        {SEATS.map((seat) => (
          <tr key={seat}>
            <th scope="row">
              <Emblem seat={seat} />
              <span className="th-unseen">
                <PlayerName seat={seat} />
              </span>
            </th>
            {battle.skirmishes.map(({ cards, winner }) => (
              <td key={cards[seat]} className={classes(winner === seat && 'is-winner')}>
                <ClassIcon of={classOf(cards[seat])} /> {plainText(cardName(cards[seat]))}
                {winner === seat && <span className="th-unseen">{t('piles.won')}</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BattleRecords({ battles }: { battles: readonly Battle[] }): ReactNode {
  return [...battles.entries()].map(([index, battle]) => (
    <BattleRecord key={index} battle={battle} number={index + 1} />
  ));
}

export function Piles({ view }: { view: DuelView }): ReactNode {
  const { deckSize, discards, battles } = view;
  const [open, setOpen] = useState(false);
  const top = discards.at(-1);
  return (
    <div className="mastr-piles">
      <div className="mastr-pile" data-anchor="deck">
        <Deck count={deckSize}>
          <DuelCard card={null} />
        </Deck>
        <span>{t('piles.deck')}</span>
      </div>
      <button
        type="button"
        className="mastr-pile"
        data-spot="discards"
        aria-label={t('piles.discardCount', { count: discards.length })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Deck count={discards.length}>
          {top ? <DuelCard key={top} card={top} /> : <span className="mastr-place" />}
        </Deck>
        <span>{t('piles.discards')}</span>
      </button>
      {open && (
        <Dialog title={t('piles.title')} onClose={() => setOpen(false)}>
          <div className="th-stack">
            <p>{t('piles.explanation', { count: discards.length })}</p>
            <DiscardGrid discards={discards} />
            <BattleRecords battles={battles} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
