import { type Counts, cardList, holds, total } from '../../rules/components/cards.ts';
import type { Action } from '../../rules/directives/actions.ts';
import { t } from '../text.ts';

/** A draft trade, from the viewer's side. */
export interface Terms {
  give: Counts;
  take: Counts;
}

export interface BankDeal {
  pay: Counts;
  action: Action;
}

/**
 * What the bank would charge for `take` in the kinds of `give`, or why it will not deal. What is given is
 * rounded up to whole lots, so one tap on wood and one on iron is enough to mean four for one.
 */
export function bankDeal({ give, take }: Terms, hand: Counts, rates: Counts, bank: Counts): BankDeal | string {
  const wanted = cardList(take);
  if (total(give) === 0 || wanted.length === 0) return t('trade.incomplete');
  if (!holds(bank, take)) return t('bank.runOut');

  const oneKind = give.includes(total(give));
  const lots = give.map((count, kind) =>
    Math.max(Math.ceil(count / rates[kind]), oneKind && count > 0 ? wanted.length : 0),
  );
  const pay = lots.map((count, kind) => count * rates[kind]);
  if (!holds(hand, pay)) return t('bank.tooFew');
  if (total(lots) !== wanted.length) return t('bank.mismatch', { given: total(lots), asked: wanted.length });

  return { pay, action: { type: 'tradeWithBank', give: cardList(pay), take: wanted } };
}
