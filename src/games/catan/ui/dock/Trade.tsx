import type { ReactNode } from 'react';
import { Button, Sheet } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { cardList, noCards, toCounts, total } from '../../rules/components/cards.ts';
import { RESOURCES } from '../../rules/components/names.ts';
import { resourceName } from '../../words/names.ts';
import { CardPicker } from '../cards/CardPicker.tsx';
import { Chips } from '../cards/faces.tsx';
import { myHand, type Table, whyNot } from '../table.ts';
import { t } from '../text.ts';
import { type AddresseeChoice, Addressees } from './Addressees.tsx';
import { Buttons } from './Buttons.tsx';
import { bankDeal, type Terms } from './bank-deal.ts';

export const NO_TERMS: Terms = { give: noCards(), take: noCards() };

interface DraftProps {
  table: Table;
  terms: Terms;
  /** Null closes the panel. */
  onChange(terms: Terms | null): void;
}

function incomplete({ give, take }: Terms): string | false {
  return (total(give) === 0 || total(take) === 0) && t('trade.incomplete');
}

function TermsPicker({ table, terms, onChange, rates }: DraftProps & { rates?: number[] }): ReactNode {
  const { give, take } = terms;
  const hand = myHand(table);
  const bothSides = t('trade.bothSides');
  return (
    <>
      <CardPicker
        verb="get"
        picked={take}
        onChange={(picked) => onChange({ give, take: picked })}
        refuse={(kind) => give[kind] > 0 && bothSides}
      />
      <CardPicker
        verb="give"
        picked={give}
        stock={hand}
        onChange={(picked) => onChange({ give: picked, take })}
        refuse={(kind) =>
          take[kind] > 0
            ? bothSides
            : give[kind] >= hand[kind] && t('picker.noMore', { resource: resourceName(RESOURCES[kind]) })
        }
        note={rates && ((kind) => `${rates[kind]}:1`)}
      />
    </>
  );
}

/** One set of terms serves for the bank and for an offer to the other players. */
export function TradeDraft({
  seat,
  leftOut,
  onLeaveOut,
  ...draft
}: DraftProps & AddresseeChoice & { seat: Seat }): ReactNode {
  const { table, terms, onChange } = draft;
  const { view, act, pending } = table;
  const others = [...view.players.keys()].filter((other) => other !== seat);
  const to = others.filter((other) => !leftOut.includes(other)).map((other) => view.players[other].colour);
  const rates = toCounts(view.players[seat].rates);
  const deal = bankDeal(terms, myHand(table), rates, toCounts(view.bank));

  const tradeWithBank = async (): Promise<void> => {
    if (typeof deal === 'string') return;
    onChange(null);
    await act(deal.action);
  };

  return (
    <div className="catan-panel">
      <Sheet />
      <TermsPicker {...draft} rates={rates} />
      <Buttons className="catan-deal">
        <Button icon="close" aria-label={t('trade.close')} aria-keyshortcuts="Escape" onClick={() => onChange(null)} />
        {view.options.playerTrade && others.length > 1 && (
          <Addressees table={table} leftOut={leftOut} onLeaveOut={onLeaveOut} />
        )}
        <Button tone="primary" unavailable={typeof deal === 'string' && deal} onClick={tradeWithBank}>
          {t('trade.payBank')} {typeof deal !== 'string' && <Chips counts={deal.pay} />}
        </Button>
        {view.options.playerTrade && (
          <Button
            tone="primary"
            busy={pending !== null}
            unavailable={whyNot(table, 'offer') || incomplete(terms) || (to.length === 0 && t('trade.askSomeone'))}
            onClick={() => act({ type: 'offerTrade', give: cardList(terms.give), take: cardList(terms.take), to })}
          >
            {t('trade.makeOffer')}
          </Button>
        )}
      </Buttons>
    </div>
  );
}

export function CounterDraft({ offerId, ...draft }: DraftProps & { offerId: number }): ReactNode {
  const { table, terms, onChange } = draft;
  return (
    <div className="catan-panel">
      <Sheet />
      <TermsPicker {...draft} />
      <Buttons>
        <Button aria-keyshortcuts="Escape" onClick={() => onChange(null)}>
          {t('trade.back')}
        </Button>
        <Button
          tone="primary"
          unavailable={incomplete(terms)}
          onClick={() =>
            table.act({ type: 'counterTrade', give: cardList(terms.give), take: cardList(terms.take), offerId })
          }
        >
          {t('trade.sendCounter')}
        </Button>
      </Buttons>
    </div>
  );
}
