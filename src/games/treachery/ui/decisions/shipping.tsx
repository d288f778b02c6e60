import type { ReactNode } from 'react';
import { Choice } from 'turnhall/kit';
import { type Card, LOCATIONS, type Location, territoryOf } from '../../data/index.ts';
import { barredBy, fare, landingsOf, mostAffordable, rateTo, returnFare, sizeOf } from '../../rules/helpers.ts';
import type { Action, AskOf, Troops } from '../../types/index.ts';
import { locationName } from '../../words/names.ts';
import { playerOf, useDraft, useScreen } from '../context.ts';
import { Act, Options, Panel, Pass, someOf, TroopCounter, Warning } from '../controls.tsx';
import { usePickOnMap } from '../map/picking.ts';
import { t } from '../text.ts';
import { bindingText } from './binding-text.ts';
import { Destination } from './Destination.tsx';
import { useJourney } from './journey.tsx';
import { useAllyShare } from './spending.tsx';

type Ask = AskOf<'ship'>;

const USUAL_LANDING = 4;

interface FormProps {
  ask: Ask;
  hint: string | false;
  price: number;
  /** Makes the action from the ally's share, or says what is still to be chosen. */
  action: ((fromAlly: number) => Action) | string;
  count: number;
  to: Location | null;
  offWorld?: boolean;
  children: ReactNode;
}

function Form({ ask, hint, price, action, count, to, offWorld = false, children }: FormProps): ReactNode {
  const { view } = useScreen();
  const ally = playerOf(view, view.me)?.ally ?? null;
  const ontoAlly = to !== null && barredBy(view, ally).includes(territoryOf(to));
  const { fromAlly, counter } = useAllyShare(ask.funds, price);
  const funds = ask.funds.own + ask.funds.ally;
  const ready = typeof action !== 'string';
  const tooDear = t('shipping.thatCostsSpice', { price, funds });
  return (
    <Panel
      title={t('shipping.shipForces')}
      hint={hint}
      pinned={ontoAlly && <Warning>{t('shipping.ontoAlly', { territory: t(`territory.${territoryOf(to)}`) })}</Warning>}
      buttons={
        <>
          <Pass tone={funds === 0 && ask.rate !== 'free' ? 'primary' : 'plain'}>{t('shipping.doNotShip')}</Pass>
          <Act
            tone={ontoAlly ? 'danger' : 'primary'}
            action={ready ? (price > funds ? tooDear : action(fromAlly)) : action}
          >
            {ready ? t('shipping.submit', { offWorld, count, price }) : t('shipping.ship')}
          </Act>
        </>
      }
    >
      {ask.promises.map((vow) => (
        <Warning key={bindingText(vow)}>{bindingText(vow)}</Warning>
      ))}
      {children}
      {counter}
      {price > funds && <Warning>{t('shipping.tooDearWarning', { price, funds })}</Warning>}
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
  const terms =
    ask.beyond && ask.beyond.rate !== 'free'
      ? t('shipping.yourReservesArrive', { rate: ask.beyond.rate })
      : t(`shipping.rate.${ask.beyond?.rate ?? rate}`);
  const priceOf = (count: number): number => (to ? fare(rate, to, count) : 0);

  const affordable = mostAffordable(rate, to, ask.funds.own + ask.funds.ally);
  const suggested = rate === 'free' ? affordable : Math.max(1, Math.min(USUAL_LANDING, affordable));
  const troops = chosen ?? someOf(ask.reserves, suggested);
  const count = sizeOf(troops);

  usePickOnMap({
    places: landings,
    selected: to ? [to] : [],
    ghosts: to ? [{ at: to, ...troops, price: priceOf(count) }] : [],
    label: (at) => t('shipping.shipTo', { place: locationName(at) }),
    onPick: setTo,
  });

  const missing = to ? t('shipping.shipAtLeast') : t('shipping.pickPlace');
  return (
    <Form
      ask={ask}
      hint={!to && (affordable > 0 ? terms : t('shipping.youHaveNo'))}
      price={priceOf(count)}
      count={count}
      to={to}
      action={
        to && count > 0 ? (fromAlly) => ({ type: 'ship', to, ...troops, fromAlly, ...(karama && { karama }) }) : missing
      }
    >
      {ways}
      {landings.length > 0 ? (
        <Destination at={to} among={landings} ask={t('shipping.pickWhere')} onChange={setTo} />
      ) : (
        <p>{t('shipping.youCannotShip')}</p>
      )}
      {to && (
        <TroopCounter
          label={(forces) => t('shipping.toShip', { forces })}
          available={ask.reserves}
          value={troops}
          onChange={setTroops}
        />
      )}
      {to && LOCATIONS[to].sector === view.storm && <Warning>{t('shipping.stormWillKill')}</Warning>}
      {ask.karama.length > 0 && (
        <Options
          label={t('shipping.fare')}
          options={[null, ...ask.karama]}
          value={karama ?? null}
          onChange={setKarama}
          show={(card) =>
            card
              ? card === 'offered'
                ? t('shipping.halfWithOffered')
                : t('shipping.halfWith', { card: t(`card.${card}`) })
              : t('shipping.fullFare')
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
    verb: 'ship',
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
      hint={!to && (offWorld ? t('shipping.bringForces') : t(`shipping.rate.${cross.rate}`))}
      price={price}
      count={count}
      to={to}
      offWorld={offWorld}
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

const WAYS = ['down', 'across', 'back'] as const;

export function Ship({ ask }: { ask: Ask }): ReactNode {
  const { cross } = ask;
  const [way, setWay] = useDraft('way', landingsOf(ask).length > 0 ? 'down' : 'across');
  if (!cross) return <FromReserves ask={ask} ways={null} />;
  const ways = (
    <Choice
      label={t('shipping.kindOfShipment')}
      value={way}
      options={WAYS.slice(0, cross.mayReturn ? 3 : 2).map((value) => ({ value, label: t(`shipping.way.${value}`) }))}
      onChange={setWay}
    />
  );
  if (way === 'down') return <FromReserves ask={ask} ways={ways} />;
  return <FromThePlanet ask={ask} cross={cross} offWorld={way === 'back'} ways={ways} />;
}

export function GuildTurn({ ask }: { ask: AskOf<'guildTurn'> }): ReactNode {
  return (
    <Panel
      title={t('shipping.takeYourTurn')}
      hint={t('shipping.youMayShip', { next: ask.next })}
      buttons={
        <>
          <Pass>{t('shipping.wait')}</Pass>
          <Act action={{ type: 'goNow' }}>{t('shipping.goNow')}</Act>
        </>
      }
    />
  );
}
