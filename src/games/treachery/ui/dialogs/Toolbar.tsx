import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { Button, Note, useFrame } from 'turnhall/kit';
import type { FreeChoices } from '../../types/index.ts';
import { playerOf, stepNumber, useScreen } from '../context.ts';
import { Ledger } from '../info/Ledger.tsx';
import { t } from '../text.ts';
import { Alliance } from './Alliance.tsx';
import { Deals } from './Deals.tsx';
import { Ghola } from './Ghola.tsx';
import { Karama } from './Karama.tsx';
import { Orders } from './Orders.tsx';
import { Truthtrance } from './Truthtrance.tsx';

const DIALOGS = {
  ledger: Ledger,
  deals: Deals,
  orders: Orders,
  ally: Alliance,
  karama: Karama,
  truthtrance: Truthtrance,
  ghola: Ghola,
} satisfies Record<string, ComponentType<{ onClose(): void }>>;
type Name = keyof typeof DIALOGS;

const isCard = (name: Name | null): name is 'karama' | 'truthtrance' | 'ghola' =>
  name === 'karama' || name === 'truthtrance' || name === 'ghola';

function playableCards(free: FreeChoices | undefined): Name[] {
  const karama =
    free?.karama && (free.karama.blocks.length > 0 || free.karama.offerTo.length > 0 || free.karama.special);
  const names: (Name | false | null | undefined)[] = [
    karama && 'karama',
    free?.truthtrance && 'truthtrance',
    free?.ghola && 'ghola',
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
  const { behind } = useFrame();
  const due = (armed || thinking) && choices?.free.hold === true && !pending && !behind && tried !== step;
  useEffect(() => {
    if (!due) return;
    setTried(step);
    void act({ type: 'hold' }).then((held) => held && setArmed(false));
  }, [due, step, act]);
  return [armed, setArmed];
}

const STORM_CARDS = [
  { card: 'weather-control', window: 'weatherControl' },
  { card: 'family-atomics', window: 'familyAtomics' },
] as const;

/** The window for a storm card is as short for its holder as for anyone, so the holder asks for it to be held in advance. */
function StormCard({ card, window }: (typeof STORM_CARDS)[number]): ReactNode {
  const { choices } = useScreen();
  const [wanted, setWanted] = useState(false);
  const open = choices?.ask?.kind === window;
  const held = open && !choices.free.hold;
  useHold(wanted && open);
  if (wanted && held) setWanted(false);
  if (open) return null;
  return (
    <>
      <Button
        size="small"
        selected={wanted}
        explain={t('toolbar.stopsPlay', { window })}
        onClick={() => setWanted(!wanted)}
      >
        {t('toolbar.play', { card: t(`card.${card}`) })}
      </Button>
      {wanted && <Note kind="answer">{t('toolbar.playWillStop', { window })}</Note>}
    </>
  );
}

/** What a viewer may do or look up without being asked. */
export function Toolbar(): ReactNode {
  const { view, choices, seat, result } = useScreen();
  const [open, setOpen] = useState<Name | null>(null);
  const [armed, setArmed] = useHold(isCard(open));
  const playing = seat !== null && choices !== null && !result && view.phase !== 'setup';
  const offers = view.deals.filter(({ to, accepted }) => to === view.me && !accepted).length;
  const hand = playerOf(view, view.me)?.hand;
  const Open = open && DIALOGS[open];

  const opener = (name: Name, badge = 0): ReactNode => (
    <Button
      key={name}
      size="small"
      aria-haspopup="dialog"
      explain={isCard(name) ? undefined : t(`toolbar.hint.${name}`)}
      data-spot={name}
      onClick={() => setOpen(name)}
    >
      {t(`toolbar.open.${name}`)}
      {badge > 0 && <span className="th-badge">{badge}</span>}
    </Button>
  );

  return (
    <div className="treachery-toolbar">
      {playing && (
        <Button size="small" selected={armed} explain={t('toolbar.holdsThisPause')} onClick={() => setArmed(!armed)}>
          {t('toolbar.hold')}
        </Button>
      )}
      {playableCards(choices?.free).map((name) => opener(name))}
      {playing &&
        STORM_CARDS.filter(({ card }) => hand?.includes(card)).map((entry) => (
          <StormCard key={entry.card} {...entry} />
        ))}
      {opener('ledger')}
      {playing && opener('deals', offers)}
      {playing && opener('orders')}
      {choices?.free.aid && opener('ally')}
      {Open && <Open onClose={() => setOpen(null)} />}
    </div>
  );
}
