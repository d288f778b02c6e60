import { type ReactNode, useState } from 'react';
import { Button, Choice, Dialog, Switch } from 'turnhall/kit';
import { type Faction, TERRITORY_IDS } from '../../data/index.ts';
import type { Action, Deal, DealChoices, DealTerm } from '../../types.ts';
import { capital, dealText, termText } from '../../words/names.ts';
import { FactionName } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { Act, Counter, FactionOptions } from '../controls.tsx';
import { TerritoryPicker } from '../map/Chart.tsx';
import { type DialogProps, NOT_NOW, useLatest } from './latest.ts';

const MOST_TERMS = 4;

export function DealSlip({ deal }: { deal: Deal }): ReactNode {
  const { view, choices } = useScreen();
  const { id, from, to, accepted, ending } = deal;
  const open = choices?.free.deals;
  const end = accepted ? (ending ? 'Agree to end it' : 'Ask to end it') : from === view.me ? 'Withdraw' : 'Decline';
  return (
    <div className="treachery-slip">
      <p>
        <FactionName faction={from} /> {accepted ? 'in a deal with' : 'to'} <FactionName faction={to} />
      </p>
      <p>{capital(dealText(deal))}.</p>
      <div className="th-row">
        {open?.end.includes(id) && (
          <Act size="small" tone="plain" action={{ type: 'endDeal', id }}>
            {end}
          </Act>
        )}
        {!accepted && to === view.me && (
          <Act
            size="small"
            action={open?.accept.includes(id) ? { type: 'acceptDeal', id } : 'It cannot be paid for or kept just now'}
          >
            Accept the deal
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
  const agreed = terms.map(termText);
  const offered = [
    ...open.shows.filter(({ by }) => by === open.me || by === partner),
    ...terms.filter(({ kind }) => kind === 'keepOut'),
  ];
  const full = terms.length >= MOST_TERMS && `A deal has ${MOST_TERMS} terms at most`;
  return (
    <>
      {offered.map((term) => {
        const text = termText(term);
        const checked = agreed.includes(text);
        return (
          <Switch
            key={text}
            label={capital(text)}
            checked={checked}
            disabled={!checked && full !== false}
            onChange={() => onChange(checked ? terms.filter((other) => termText(other) !== text) : [...terms, term])}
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
            unavailable={full || (by === open.me && !open.mayKeepOut && 'You have promised a shipment')}
            onClick={() => setBarred(barred === by ? null : by)}
          >
            {by === open.me ? 'I keep' : 'They keep'} out of a territory
          </Button>
        ))}
      </div>
      {barred && (
        <TerritoryPicker
          territories={TERRITORY_IDS}
          value={null}
          onChange={(territory) => {
            const term: DealTerm = { kind: 'keepOut', by: barred, territory };
            if (!agreed.includes(termText(term))) onChange([...terms, term]);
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
    if (!choices?.free.deals) return NOT_NOW;
    if (!partner) return 'Pick a faction first';
    if (bribing && partner === open?.ally) return 'Allies cannot bribe each other';
    if (bribing) return pay > 0 ? { type: 'bribe', to: partner, amount: pay } : 'A bribe is at least 1 spice';
    if (!choices.free.deals.mayOffer) return 'You cannot offer any more deals for now';
    return pay + charge + terms.length > 0 || text.trim()
      ? { type: 'offerDeal', to: partner, pay, charge, terms, text }
      : 'The deal is still empty';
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
      title="Deals and bribes"
      onClose={onClose}
      footer={
        <Act action={proposal()} onDone={onClose}>
          {bribing ? `Pay ${pay} spice` : 'Offer the deal'}
        </Act>
      }
    >
      <div className="th-stack">
        {view.deals.map((deal) => (
          <DealSlip key={deal.id} deal={deal} />
        ))}
        {open && (
          <>
            <Choice
              label="Kind of offer"
              value={bribing}
              options={[
                { value: false, label: 'Offer a deal' },
                { value: true, label: 'Pay a bribe' },
              ]}
              onChange={setBribing}
            />
            <p className="th-hint">
              Both are public. Spice can be spent by its receiver once this turn ends, and terms bind until then.
            </p>
            <FactionOptions label="With" options={open.partners} value={partner} onChange={choosePartner} />
            {partner && paying && <Counter label="Spice I pay" value={pay} max={open.spice} onChange={setPay} />}
            {partner && !bribing && (
              <>
                {paying && <Counter label="Spice they pay" value={charge} max={99} onChange={setCharge} />}
                <Terms key={partner} open={open} partner={partner} terms={terms} onChange={setTerms} />
                <label className="treachery-words">
                  Anything else, on your honour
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
