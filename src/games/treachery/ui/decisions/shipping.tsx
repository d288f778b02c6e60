import type { ReactNode } from 'react';
import { Choice } from 'turnhall/kit';
import { counted } from 'turnhall/sdk';
import { CARDS, type Card, FACTIONS, LOCATIONS, type Location, locationName, territoryOf } from '../../data/index.ts';
import { fare, landingsOf, mostAffordable, rateTo, returnFare, sizeOf } from '../../rules/helpers.ts';
import type { Action, AskOf, Rate, Troops } from '../../types.ts';
import { useDraft, useScreen } from '../context.ts';
import { Act, Options, Panel, Pass, someOf, TroopCounter, Warning } from '../controls.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { bindingText } from './binding-text.ts';
import { Destination } from './Destination.tsx';
import { useJourney } from './journey.tsx';
import { useAllyShare } from './spending.tsx';

type Ask = AskOf<'ship'>;

const RATES: Record<Rate, string> = {
  full: 'Each force costs 1 spice into a stronghold, and 2 anywhere else.',
  half: 'You pay half: 1 spice for two forces into a stronghold, and 1 each anywhere else.',
  free: 'Your reserves arrive for free in any lit place.',
};
const BEYOND: Record<Rate, string> = {
  ...RATES,
  full: 'Your reserves arrive for free near The Great Flat. The Guild takes them anywhere else at its full fare.',
  half: 'Your reserves arrive for free near The Great Flat. The Guild takes them anywhere else at half its fare.',
};
const USUAL_LANDING = 4;

interface FormProps {
  ask: Ask;
  hint: string | false;
  price: number;
  /** Makes the action from the ally's share, or says what is still to be chosen. */
  action: ((fromAlly: number) => Action) | string;
  button: string;
  children: ReactNode;
}

function Form({ ask, hint, price, action, button, children }: FormProps): ReactNode {
  const { fromAlly, counter } = useAllyShare(ask.funds, price);
  const funds = ask.funds.own + ask.funds.ally;
  const ready = typeof action !== 'string';
  const tooDear = `That costs ${price} spice, and you can pay ${funds}`;
  return (
    <Panel
      title="Ship forces"
      hint={hint}
      buttons={
        <>
          <Pass tone={funds === 0 && ask.rate !== 'free' ? 'primary' : 'plain'}>Do not ship</Pass>
          <Act action={ready ? (price > funds ? tooDear : action(fromAlly)) : action}>
            {ready ? `${button} for ${price > 0 ? `${price} spice` : 'free'}` : 'Ship'}
          </Act>
        </>
      }
    >
      {ask.promises.map((vow) => (
        <Warning key={bindingText(vow)}>{bindingText(vow)}</Warning>
      ))}
      {children}
      {counter}
      {price > funds && <Warning>{tooDear}.</Warning>}
    </Panel>
  );
}

function FromReserves({ ask, ways }: { ask: Ask; ways: ReactNode }): ReactNode {
  const { view } = useScreen();
  const [picked, setTo] = useDraft<Location | null>('to', null);
  const [chosen, setTroops] = useDraft<Troops | null>('troops', null);
  const [discount, setKarama] = useDraft<Card | 'offered' | null>('karama', null);
  const landings = landingsOf(ask);
  const to = landings.find((at) => at === picked) ?? null;
  const karama = ask.karama.find((card) => card === discount);
  const rate = karama ? 'half' : rateTo(ask, to);
  const terms = ask.beyond ? BEYOND[ask.beyond.rate] : RATES[rate];
  const priceOf = (count: number): number => (to ? fare(rate, to, count) : 0);

  const affordable = mostAffordable(rate, to, ask.funds.own + ask.funds.ally);
  const suggested = rate === 'free' ? affordable : Math.max(1, Math.min(USUAL_LANDING, affordable));
  const troops = chosen ?? someOf(ask.reserves, suggested);
  const count = sizeOf(troops);

  usePickOnMap({
    places: landings,
    selected: to ? [to] : [],
    ghosts: to ? [{ at: to, ...troops, price: priceOf(count) }] : [],
    label: (at) => `Ship to ${locationName(at)}`,
    onPick: setTo,
  });

  const missing = to ? 'Ship at least 1 force' : 'Pick a place on the map first';
  return (
    <Form
      ask={ask}
      hint={!to && (affordable > 0 ? terms : 'You have no spice to ship with. You can still move afterwards.')}
      price={priceOf(count)}
      button={`Ship ${count}`}
      action={
        to && count > 0 ? (fromAlly) => ({ type: 'ship', to, ...troops, fromAlly, ...(karama && { karama }) }) : missing
      }
    >
      {ways}
      {landings.length > 0 ? (
        <Destination at={to} among={landings} ask="Pick where to land on the map" onChange={setTo} />
      ) : (
        <p>You cannot ship from your reserves this turn.</p>
      )}
      {to && <TroopCounter label="to ship" available={ask.reserves} value={troops} onChange={setTroops} />}
      {to && LOCATIONS[to].sector === view.storm && <Warning>The storm will kill at least half of them.</Warning>}
      {ask.karama.length > 0 && (
        <Options
          label="Fare"
          options={[null, ...ask.karama]}
          value={karama ?? null}
          onChange={setKarama}
          show={(card) =>
            card ? `Half with ${card === 'offered' ? 'the offered Karama' : CARDS[card].name}` : 'Full fare'
          }
        />
      )}
    </Form>
  );
}

interface FromThePlanetProps {
  ask: Ask;
  cross: NonNullable<Ask['cross']>;
  offWorld: boolean;
  ways: ReactNode;
}

function FromThePlanet({ ask, cross, offWorld, ways }: FromThePlanetProps): ReactNode {
  const { from, to, count, missing, controls } = useJourney({
    verb: 'Ship',
    offWorld,
    price: (forces, at) => fare(cross.rate, at, forces),
    sources: cross.sources.map((source) => ({
      ...source,
      reach: offWorld ? [] : cross.destinations.filter((at) => territoryOf(at) !== territoryOf(source.at)),
    })),
  });
  const price = offWorld ? returnFare(cross.rate, count) : to ? fare(cross.rate, to, count) : 0;
  return (
    <Form
      ask={ask}
      hint={!to && (offWorld ? 'Bring the forces of one territory back to your reserves.' : RATES[cross.rate])}
      price={price}
      button={offWorld ? `Return ${counted(count, 'force')}` : `Ship ${count}`}
      action={
        missing ??
        ((fromAlly) => (to ? { type: 'crossShip', from, to, fromAlly } : { type: 'returnForces', from, fromAlly }))
      }
    >
      {ways}
      {controls}
    </Form>
  );
}

const WAYS = [
  { value: 'down', label: 'Land' },
  { value: 'across', label: 'Cross' },
  { value: 'back', label: 'Return' },
];

export function Ship({ ask }: { ask: Ask }): ReactNode {
  const { cross } = ask;
  const [way, setWay] = useDraft('way', landingsOf(ask).length > 0 ? 'down' : 'across');
  if (!cross) return <FromReserves ask={ask} ways={null} />;
  const ways = (
    <Choice label="Kind of shipment" value={way} options={WAYS.slice(0, cross.mayReturn ? 3 : 2)} onChange={setWay} />
  );
  if (way === 'down') return <FromReserves ask={ask} ways={ways} />;
  return <FromThePlanet ask={ask} cross={cross} offWorld={way === 'back'} ways={ways} />;
}

export function GuildTurn({ ask }: { ask: AskOf<'guildTurn'> }): ReactNode {
  return (
    <Panel
      title="Take your turn now?"
      hint={`You may ship and move at any point in the order. The ${FACTIONS[ask.next].name} would go next.`}
      buttons={
        <>
          <Pass>Wait</Pass>
          <Act action={{ type: 'goNow' }}>Go now</Act>
        </>
      }
    />
  );
}
