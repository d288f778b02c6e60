import { type ReactNode, useState } from 'react';
import { Button, Choice, Dialog, plainText, Switch } from 'turnhall/kit';
import { type Faction, TERRITORY_IDS } from '../../data/index.ts';
import type { Action, Deal, DealChoices, DealTerm } from '../../types/index.ts';
import { dealText, termText } from '../../words/names.ts';
import { FactionName } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { Act, Counter, FactionOptions } from '../controls.tsx';
import { TerritoryPicker } from '../map/Chart.tsx';
import { rich, t } from '../text.ts';
import { type DialogProps, useLatest } from './latest.ts';

const MOST_TERMS = 4;

export function DealCard({ deal }: { deal: Deal }): ReactNode {
  const { view, choices } = useScreen();
  const { id, from, to, accepted, ending } = deal;
  const open = choices?.free.deals;
  const end = accepted
    ? ending
      ? t('deals.agreeToEnd')
      : t('deals.askToEnd')
    : from === view.me
      ? t('deals.withdraw')
      : t('deals.decline');
  return (
    <div className="treachery-slip">
      <p>
        {accepted
          ? rich('deals.inDeal', { from: <FactionName faction={from} />, to: <FactionName faction={to} /> })
          : rich('deals.to', { from: <FactionName faction={from} />, to: <FactionName faction={to} /> })}
      </p>
      <p>{t('deals.sentence', { deal: dealText(deal, true) })}</p>
      <div className="th-row">
        {open?.end.includes(id) && (
          <Act size="small" tone="plain" action={{ type: 'endDeal', id }}>
            {end}
          </Act>
        )}
        {!accepted && to === view.me && (
          <Act size="small" action={open?.accept.includes(id) ? { type: 'acceptDeal', id } : t('deals.itCannotBe')}>
            {t('deals.acceptDeal')}
          </Act>
        )}
      </div>
    </div>
  );
}

interface TermsProps {
  open: DealChoices;
  partner: Faction;
  terms: DealTerm[];
  onChange(terms: DealTerm[]): void;
}

function Terms({ open, partner, terms, onChange }: TermsProps): ReactNode {
  const [barred, setBarred] = useState<Faction | null>(null);
  const keyOf = (term: DealTerm): string => [term.kind, term.by, term.kind === 'keepOut' && term.territory].join();
  const agreed = terms.map(keyOf);
  const offered = [
    ...open.shows.filter(({ by }) => by === open.me || by === partner),
    ...terms.filter(({ kind }) => kind === 'keepOut'),
  ];
  const full = terms.length >= MOST_TERMS && t('deals.dealHasTerm', { count: MOST_TERMS });
  return (
    <>
      {offered.map((term) => {
        const key = keyOf(term);
        const checked = agreed.includes(key);
        return (
          <Switch
            key={key}
            label={plainText(termText(term, true))}
            checked={checked}
            disabled={!checked && full !== false}
            onChange={() => onChange(checked ? terms.filter((other) => keyOf(other) !== key) : [...terms, term])}
          />
        );
      })}
      <div className="th-row">
        {[open.me, partner].map((by) => (
          <Button
            key={by}
            size="small"
            icon="plus"
            selected={barred === by}
            unavailable={full || (by === open.me && !open.mayKeepOut && t('deals.youHavePromised'))}
            onClick={() => setBarred(barred === by ? null : by)}
          >
            {by === open.me ? t('deals.iKeepOut') : t('deals.theyKeepOut')}
          </Button>
        ))}
      </div>
      {barred && (
        <TerritoryPicker
          territories={TERRITORY_IDS}
          value={null}
          onChange={(territory) => {
            const term: DealTerm = { kind: 'keepOut', by: barred, territory };
            if (!agreed.includes(keyOf(term))) onChange([...terms, term]);
            setBarred(null);
          }}
        />
      )}
    </>
  );
}

export function Deals({ onClose }: DialogProps): ReactNode {
  const { view, choices } = useScreen();
  const open = useLatest(choices?.free.deals);
  const [bribing, setBribing] = useState(false);
  const [partner, setPartner] = useState<Faction>();
  const [pay, setPay] = useState(0);
  const [charge, setCharge] = useState(0);
  const [terms, setTerms] = useState<DealTerm[]>([]);
  const [text, setText] = useState('');

  function proposal(): Action | string {
    if (!choices?.free.deals) return t('screen.notNow');
    if (!partner) return t('deals.pickFactionFirst');
    if (bribing && partner === open?.ally) return t('deals.alliesCannotBribe');
    if (bribing) return pay > 0 ? { type: 'bribe', to: partner, amount: pay } : t('deals.bribeIs');
    if (!choices.free.deals.mayOffer) return t('deals.youCannotOffer');
    return pay + charge + terms.length > 0 || text.trim()
      ? { type: 'offerDeal', to: partner, pay, charge, terms, text }
      : t('deals.dealIsStill');
  }

  function choosePartner(faction: Faction): void {
    setPartner(faction);
    setTerms([]);
    if (faction !== open?.ally) return;
    setPay(0);
    setCharge(0);
  }

  const paying = partner !== open?.ally;
  return (
    <Dialog
      title={t('deals.dealsAndBribes')}
      onClose={onClose}
      footer={
        <Act action={proposal()} onDone={onClose}>
          {bribing ? t('deals.paySpice', { pay }) : t('deals.offerDeal')}
        </Act>
      }
    >
      <div className="th-stack">
        {view.deals.map((deal) => (
          <DealCard key={deal.id} deal={deal} />
        ))}
        {open && (
          <>
            <Choice
              label={t('deals.kindOfOffer')}
              value={bribing}
              options={[
                { value: false, label: t('deals.kindDeal') },
                { value: true, label: t('deals.payBribe') },
              ]}
              onChange={setBribing}
            />
            <p className="th-hint">{t('deals.bothArePublic')}</p>
            <FactionOptions label={t('deals.with')} options={open.partners} value={partner} onChange={choosePartner} />
            {partner && paying && (
              <Counter label={t('deals.spiceIPay')} value={pay} max={open.spice} onChange={setPay} />
            )}
            {partner && !bribing && (
              <>
                {paying && <Counter label={t('deals.spiceTheyPay')} value={charge} max={99} onChange={setCharge} />}
                <Terms key={partner} open={open} partner={partner} terms={terms} onChange={setTerms} />
                <label className="treachery-words">
                  {t('deals.anythingElse')}
                  <input
                    className="th-input"
                    maxLength={200}
                    value={text}
                    onChange={({ target }) => setText(target.value)}
                  />
                </label>
              </>
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
