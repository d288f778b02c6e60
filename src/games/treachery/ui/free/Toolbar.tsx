import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { Button } from 'turnhall/kit';
import { CARDS } from '../../data/index.ts';
import type { FreeChoices } from '../../types.ts';
import { playerOf, stepNumber, useScreen } from '../context.ts';
import { Ledger } from '../info/Ledger.tsx';
import { Alliance } from './Alliance.tsx';
import { Deals } from './Deals.tsx';
import { Ghola } from './Ghola.tsx';
import { Karama } from './Karama.tsx';
import { Orders } from './Orders.tsx';
import { Truthtrance } from './Truthtrance.tsx';

const DIALOGS = { Ledger, Deals, Orders, Ally: Alliance, Karama, Truthtrance, Ghola } satisfies Record<
  string,
  ComponentType<{ onClose(): void }>
>;
type Name = keyof typeof DIALOGS;

const PURPOSES: Partial<Record<Name, string>> = {
  Ledger: 'The cards that you have seen, the leaders, each faction’s powers and past battles',
  Deals: 'Offer a deal or pay a bribe',
  Orders: 'Have routine questions answered for you',
  Ally: 'What you and your ally share',
};

function playableCards(free: FreeChoices | undefined): Name[] {
  const karama =
    free?.karama && (free.karama.blocks.length > 0 || free.karama.offerTo.length > 0 || free.karama.special);
  const names: (Name | false | null | undefined)[] = [
    karama && 'Karama',
    free?.truthtrance && 'Truthtrance',
    free?.ghola && 'Ghola',
  ];
  return names.filter((name) => typeof name === 'string');
}

/**
 * A pause is over in a moment, so a hold can be asked for in advance, and a card's dialog asks for one
 * by being open. Either way it is sent as soon as a pause opens.
 */
function useHold(thinking: boolean): [armed: boolean, arm: (armed: boolean) => void] {
  const { view, choices, act, pending } = useScreen();
  const [armed, setArmed] = useState(false);
  const [tried, setTried] = useState(0);
  const step = stepNumber(view);
  const due = (armed || thinking) && choices?.free.hold === true && !pending && tried !== step;
  useEffect(() => {
    if (!due) return;
    setTried(step);
    void act({ type: 'hold' }).then((held) => held && setArmed(false));
  }, [due, step, act]);
  return [armed, setArmed];
}

const STORM_CARDS = [
  { card: 'weather-control', window: 'weatherControl', when: 'before the next storm moves' },
  {
    card: 'family-atomics',
    window: 'familyAtomics',
    when: 'before the next storm moves, if you have forces at the Shield Wall',
  },
] as const;

/** The window for a storm card is as short for its holder as for anyone, so the holder asks for it to be held in advance. */
function StormCard({ card, window, when }: (typeof STORM_CARDS)[number]): ReactNode {
  const { choices } = useScreen();
  const [wanted, setWanted] = useState(false);
  const open = choices?.ask?.kind === window;
  const held = open && !choices.free.hold;
  useHold(wanted && open);
  if (wanted && held) setWanted(false);
  if (open) return null;
  return (
    <>
      <Button size="small" selected={wanted} explain={`Stops play for you ${when}`} onClick={() => setWanted(!wanted)}>
        Play {CARDS[card].name}
      </Button>
      {wanted && (
        <p className="th-hint" role="status">
          Play will stop for you {when}.
        </p>
      )}
    </>
  );
}

/** What a viewer may do or look up without being asked. */
export function Toolbar(): ReactNode {
  const { view, choices, seat, result } = useScreen();
  const [open, setOpen] = useState<Name | null>(null);
  const [armed, setArmed] = useHold(open === 'Karama' || open === 'Truthtrance' || open === 'Ghola');
  const playing = seat !== null && choices !== null && !result && view.phase !== 'setup';
  const offers = view.deals.filter(({ to, accepted }) => to === view.me && !accepted).length;
  const hand = playerOf(view, view.me)?.hand;
  const Open = open && DIALOGS[open];

  const opener = (name: Name, label: ReactNode = name): ReactNode => (
    <Button
      key={name}
      size="small"
      aria-haspopup="dialog"
      explain={PURPOSES[name]}
      data-spot={name.toLowerCase()}
      onClick={() => setOpen(name)}
    >
      {label}
    </Button>
  );

  return (
    <div className="treachery-toolbar">
      {playing && (
        <Button
          size="small"
          selected={armed}
          explain="Holds this pause open, or the next one, so that you can think"
          onClick={() => setArmed(!armed)}
        >
          Hold
        </Button>
      )}
      {opener('Ledger')}
      {playing && opener('Deals', <>Deals{offers > 0 && <span className="th-badge">{offers}</span>}</>)}
      {playing && opener('Orders')}
      {choices?.free.aid && opener('Ally')}
      {playableCards(choices?.free).map((name) => opener(name, `Play ${name}`))}
      {playing &&
        STORM_CARDS.filter(({ card }) => hand?.includes(card)).map((entry) => (
          <StormCard key={entry.card} {...entry} />
        ))}
      {Open && <Open onClose={() => setOpen(null)} />}
    </div>
  );
}
