import type { ReactNode } from 'react';
import { classes, plainText, Sheet } from 'turnhall/kit';
import { FACTIONS, kindOf } from '../../data/index.ts';
import { totalOf } from '../../rules/helpers.ts';
import type { Auction, Battle, View } from '../../types/index.ts';
import { elementText, kindName, planText, troopsText } from '../../words/names.ts';
import { TreacheryCard } from '../art/Cards.tsx';
import { FactionMark, FactionName, Sign } from '../art/Marks.tsx';
import { playerOf, useScreen } from '../context.ts';
import { rich, t } from '../text.ts';
import { isDecided, Side } from './Reveal.tsx';

function AuctionScene({ auction }: { auction: Auction }): ReactNode {
  const { view, waiting } = useScreen();
  const { bid, number, dealt, passed } = auction;
  const card = view.auctionCard;
  return (
    <section className="treachery-scene treachery-auction" aria-label={t('scene.auction')}>
      <Sheet />
      <span data-anchor="auction-card">
        <TreacheryCard key={number} card={card} />
      </span>
      <div>
        <h2>{t('scene.cardOf', { number: Math.max(1, number), dealt })}</h2>
        <p>
          {bid
            ? rich('scene.bidderAt', {
                bidder: <FactionName faction={bid.faction} />,
                bid: (
                  <b className="treachery-top-bid">
                    <Sign name="spice" />
                    {bid.amount}
                  </b>
                ),
              })
            : t('scene.noBidYet')}
        </p>
        <ul className="treachery-bidders">
          {view.stormOrder.map((faction) => {
            const player = playerOf(view, faction);
            const due = waiting.some(({ seat, kind }) => seat === player?.seat && kind === 'bid');
            const full = (player?.handSize ?? 0) >= FACTIONS[faction].handLimit;
            const state = full
              ? t('scene.handFull')
              : due
                ? t('scene.toBid')
                : bid?.faction === faction
                  ? t('scene.topBid')
                  : passed.includes(faction)
                    ? t('scene.passed')
                    : '';
            return (
              <li key={faction} className={classes(due && 'is-due')}>
                <FactionMark faction={faction} />
                <span className="th-unseen">{t(`faction.${faction}`)}</span>
                {state}
              </li>
            );
          })}
        </ul>
      </div>
      {card && (
        <p className="treachery-aside">
          {rich('scene.foreseenCard', {
            seated: view.me !== null,
            card: t(`card.${card}`),
            text: t(`kind.${kindOf(card)}.text`),
          })}
        </p>
      )}
    </section>
  );
}

function NexusScene(): ReactNode {
  const { view } = useScreen();
  const pairs = view.players.flatMap(({ faction, ally }) =>
    ally && faction < ally ? [{ from: faction, to: ally }] : [],
  );
  const ties = [
    ...pairs.map((pair) => ({ ...pair, allied: true })),
    ...view.allianceOffers.map((offer) => ({ ...offer, allied: false })),
  ];
  return (
    <section className="treachery-scene treachery-nexus" aria-label={t('scene.nexus')}>
      <h2>{t('scene.nexus')}</h2>
      {ties.length === 0 && <p>{t('scene.noAlliance')}</p>}
      {ties.map(({ from, to, allied }) => (
        <p key={from + to} className={classes(allied && 'is-allied')}>
          {rich(allied ? 'scene.alliedWith' : 'scene.offerTo', {
            from: <FactionName faction={from} />,
            to: <FactionName faction={to} />,
          })}
        </p>
      ))}
    </section>
  );
}

function whatIsKnown(view: View, battle: Battle): string[] {
  const { voice, prescience, leaderless } = battle;
  const facts = leaderless.map((faction) => t('scene.haveNoLeader', { faction }));
  if (voice && voice.faction !== view.me)
    facts.push(
      t('scene.voiceAreOrdered', {
        faction: voice.faction,
        kindId: voice.card,
        kind: kindName(voice.card),
        play: voice.play,
      }),
    );
  if (prescience && prescience.faction !== view.me) {
    const answer = view.foreseen
      ? elementText(prescience.element, view.foreseen.value)
      : t('scene.askedElement', { element: prescience.element });
    facts.push(t('scene.prescienceOf', { faction: prescience.faction, answer }));
  }
  for (const { faction, plan } of view.players)
    if (plan) facts.push(t('scene.knownPlan', { mine: faction === view.me, faction, plan: planText(plan) }));
  return facts;
}

function BattleScene({ battle }: { battle: Battle }): ReactNode {
  const { view, choices } = useScreen();
  // The planner says the same beside its choices.
  const planning = choices?.ask?.kind === 'plan';
  const revealed = battle.stage === 'revealed';
  return (
    <section className="treachery-scene treachery-battle" aria-label={t('scene.battle')}>
      {revealed && <Sheet />}
      <h2>{t('scene.battleIn', { territory: t(`territory.${battle.territory}`) })}</h2>
      <div className="treachery-sides">
        {[battle.aggressor, battle.defender].map((faction) => {
          const plan = revealed && playerOf(view, faction)?.plan;
          if (plan)
            return (
              <Side
                key={faction}
                won={false}
                side={{ faction, plan, leaderDied: false, betrayedTo: [], total: null }}
              />
            );
          const forces = totalOf(
            view.stacks.filter((stack) => stack.faction === faction && stack.territory === battle.territory),
          );
          const notes = [
            plainText(troopsText(forces, faction)),
            faction === battle.aggressor && t('scene.winsTies'),
            battle.stage === 'planning' && playerOf(view, faction)?.planLocked && t('scene.locked'),
          ];
          return (
            <p key={faction}>
              <FactionName faction={faction} />
              <small>{notes.filter(Boolean).join(' · ')}</small>
            </p>
          );
        })}
      </div>
      {!revealed &&
        !planning &&
        whatIsKnown(view, battle).map((fact) => (
          <p key={fact} className="treachery-aside">
            {fact}
          </p>
        ))}
    </section>
  );
}

/** The shared event in progress: an auction, a Nexus or a battle. */
export function Scene(): ReactNode {
  const { view, result } = useScreen();
  if (result) return null;
  if (view.auction) return <AuctionScene auction={view.auction} />;
  if (view.battle) return !isDecided(view) && <BattleScene battle={view.battle} />;
  return view.steps.at(-1)?.step.kind === 'nexus' && <NexusScene />;
}
