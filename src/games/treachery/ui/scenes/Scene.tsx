import type { ReactNode } from 'react';
import { classes } from 'turnhall/kit';
import { CARDS, FACTIONS, KINDS, TERRITORIES } from '../../data/index.ts';
import { totalOf } from '../../rules/helpers.ts';
import type { Auction, Battle, View } from '../../types.ts';
import { does, elementText, planText, the, troopsText, voiceText } from '../../words/names.ts';
import { TreacheryCard } from '../art/Cards.tsx';
import { FactionMark, FactionName, Sign } from '../art/Marks.tsx';
import { playerOf, useScreen } from '../context.ts';
import { isDecided, Side } from './Reveal.tsx';

function AuctionScene({ auction }: { auction: Auction }): ReactNode {
  const { view, waiting } = useScreen();
  const { bid, number, dealt, passed } = auction;
  const card = view.auctionCard;
  return (
    <section className="treachery-scene treachery-auction" aria-label="Auction">
      <TreacheryCard key={number} card={card} />
      <div>
        <h2>
          Card {Math.max(1, number)} of {dealt}
        </h2>
        <p>
          {bid ? (
            <>
              <FactionName faction={bid.faction} /> at{' '}
              <b className="treachery-top-bid">
                <Sign name="spice" />
                {bid.amount}
              </b>
            </>
          ) : (
            'No bid yet'
          )}
        </p>
        <ul className="treachery-bidders">
          {view.stormOrder.map((faction) => {
            const player = playerOf(view, faction);
            const due = waiting.some(({ seat, kind }) => seat === player?.seat && kind === 'bid');
            const full = (player?.handSize ?? 0) >= FACTIONS[faction].handLimit;
            const state = full
              ? 'full'
              : due
                ? 'to bid'
                : bid?.faction === faction
                  ? 'top'
                  : passed.includes(faction)
                    ? 'pass'
                    : '';
            return (
              <li key={faction} className={classes(due && 'is-due')}>
                <FactionMark faction={faction} />
                <span className="th-unseen">{FACTIONS[faction].name}</span>
                {state}
              </li>
            );
          })}
        </ul>
      </div>
      {card && (
        <p className="treachery-aside">
          {view.me ? 'You foresee' : 'It is'} <b>{CARDS[card].name}</b>. {KINDS[CARDS[card].kind].text}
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
    ...pairs.map((pair) => ({ ...pair, word: 'allied with' })),
    ...view.allianceOffers.map((offer) => ({ ...offer, word: 'offer to' })),
  ];
  return (
    <section className="treachery-scene treachery-nexus" aria-label="Nexus">
      <h2>Nexus</h2>
      {ties.length === 0 && <p>No alliance or offer yet.</p>}
      {ties.map(({ from, to, word }) => (
        <p key={from + to} className={classes(word === 'allied with' && 'is-allied')}>
          <FactionName faction={from} /> <i>{word}</i> <FactionName faction={to} />
        </p>
      ))}
    </section>
  );
}

function whatIsKnown(view: View, battle: Battle): string[] {
  const { voice, prescience, leaderless } = battle;
  const facts = leaderless.map((faction) => `${does(faction, 'have')} no leader.`);
  if (voice && voice.faction !== view.me)
    facts.push(`Voice:  ${does(voice.faction, 'are')} ordered ${voiceText(voice.play, voice.card)}.`);
  if (prescience && prescience.faction !== view.me) {
    const answer = view.foreseen ? elementText(prescience.element, view.foreseen.value) : `the ${prescience.element}`;
    facts.push(`Prescience, of ${the(prescience.faction)}: ${answer}.`);
  }
  for (const { faction, plan } of view.players)
    if (plan) facts.push(`${faction === view.me ? 'Your' : `The ${FACTIONS[faction].name}`} plan: ${planText(plan)}.`);
  return facts;
}

function BattleScene({ battle }: { battle: Battle }): ReactNode {
  const { view } = useScreen();
  const revealed = battle.stage === 'revealed';
  return (
    <section className="treachery-scene treachery-battle" aria-label="Battle">
      <h2>Battle in {TERRITORIES[battle.territory].name}</h2>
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
            troopsText(forces, faction),
            faction === battle.aggressor && 'wins ties',
            battle.stage === 'planning' && playerOf(view, faction)?.planLocked && 'locked',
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
        whatIsKnown(view, battle).map((fact) => (
          <p key={fact} className="treachery-aside">
            {fact}
          </p>
        ))}
    </section>
  );
}

/** What the whole table is gathered round: an auction, a Nexus or a battle. */
export function Scene(): ReactNode {
  const { view, result } = useScreen();
  if (result) return null;
  if (view.auction) return <AuctionScene auction={view.auction} />;
  if (view.battle) return !isDecided(view) && <BattleScene battle={view.battle} />;
  return view.steps.at(-1)?.step.kind === 'nexus' && <NexusScene />;
}
