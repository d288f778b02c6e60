import { type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import { Sheet } from 'turnhall/kit';
import type { Ask, AskOf } from '../../types/index.ts';
import { usePicking } from '../map/picking.ts';
import { t } from '../text.ts';
import { Accompany, Declare, Intrusion, PlaceAdvisor } from './advisors.tsx';
import { CallTraitor, Captive, Capture, Settle } from './aftermath.tsx';
import { ChooseBattle, Foretell, Prescience, Voice } from './battle.tsx';
import { Nexus, PlaceWorm, SpareAlly } from './blow.tsx';
import { Answer, CancelKarama, GiveBack } from './interrupts.tsx';
import { Move, Ride } from './moving.tsx';
import { Planner } from './Planner.tsx';
import { Pause } from './pauses.tsx';
import { PickFaction, PickTraitor, PlaceForces, Predict } from './setup.tsx';
import { GuildTurn, Ship } from './shipping.tsx';
import { Bid, Charity, Revive } from './spending.tsx';
import { DialStorm, FamilyAtomics, StormLosses, WeatherControl } from './storm.tsx';

const PANELS: { [Kind in Ask['kind']]: ComponentType<{ ask: AskOf<Kind> }> } = {
  pause: ({ ask }) => <Pause about={t(`pause.${ask.before}`)} />,
  pickFaction: PickFaction,
  predict: Predict,
  pickTraitor: PickTraitor,
  placeForces: PlaceForces,
  placeAdvisor: PlaceAdvisor,
  accompany: Accompany,
  declare: Declare,
  intrusion: Intrusion,
  dialStorm: DialStorm,
  weatherControl: WeatherControl,
  familyAtomics: FamilyAtomics,
  stormLosses: StormLosses,
  placeWorm: PlaceWorm,
  spareAlly: SpareAlly,
  nexus: Nexus,
  charity: Charity,
  bid: Bid,
  revive: Revive,
  ship: Ship,
  guildTurn: GuildTurn,
  move: Move,
  ride: Ride,
  chooseBattle: ChooseBattle,
  voice: Voice,
  prescience: Prescience,
  foretell: Foretell,
  callTraitor: CallTraitor,
  settle: Settle,
  capture: Capture,
  captive: Captive,
  plan: Planner,
  answer: Answer,
  cancelKarama: CancelKarama,
  giveBack: GiveBack,
};

/** A form stays off the map of a phone until its first place has been picked there. */
function SheetUnlessPicking(): ReactNode {
  const picking = usePicking();
  return (!picking || Boolean(picking.selected?.length)) && <Sheet />;
}

/** The panel for the open decision. */
export function Decision({ ask }: { ask: Ask }): ReactNode {
  const Panel = PANELS[ask.kind] as ComponentType<{ ask: Ask }>;
  const box = useRef<HTMLDivElement>(null);
  // The button that answered the last decision is gone, and a keyboard would have to start again from the top.
  useEffect(() => {
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={box} tabIndex={-1} className="treachery-decision" data-kind={ask.kind} data-spot="decision">
      <Panel ask={ask} />
      <SheetUnlessPicking />
    </div>
  );
}
