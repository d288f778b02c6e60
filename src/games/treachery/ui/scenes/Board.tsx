import type { ReactNode } from 'react';
import { classes, PhraseText, useFrame } from 'turnhall/kit';
import { DISC_IDS, SPICE_BLOWS, type SpiceCard, TURN_PHASES } from '../../data/index.ts';
import { leaderStatus, sizeOf } from '../../rules/helpers.ts';
import type { Treachery } from '../../types/index.ts';
import { eventLine } from '../../words/events.ts';
import { SpiceCardFace } from '../art/Cards.tsx';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { FactionMark } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { MainMap } from '../map/Chart.tsx';
import { t } from '../text.ts';
import { Flights } from './Flights.tsx';
import { Reveal } from './Reveal.tsx';
import { Scene } from './Scene.tsx';
import { Strongholds } from './Strongholds.tsx';

function TurnTrack(): ReactNode {
  const { turn, phase, options, stormDistance, nextStormCard, victory } = useScreen().view;
  const distance = victory ? null : (stormDistance ?? nextStormCard);
  return (
    <div className="treachery-turn" data-spot="turn" data-anchor="bank">
      <span>
        {phase === 'setup'
          ? t('track.turns', { turns: options.turns })
          : t('track.turnOf', { turn, turns: options.turns })}
      </span>
      <b>{phase === 'shipment' ? t('track.shipAndMove') : t(`phase.${phase}`)}</b>
      <ol aria-hidden="true" hidden={phase === 'setup'}>
        {TURN_PHASES.map((other) => (
          <li key={other} title={t(`phase.${other}`)} className={classes(other === phase && 'is-now')} />
        ))}
      </ol>
      {distance !== null && <span>{t('track.nextStorm', { distance })}</span>}
    </div>
  );
}

function SpiceCards({ title, cards, note }: { title: string; cards: SpiceCard[]; note: string }): ReactNode {
  if (cards.length === 0) return null;
  return (
    <div className="treachery-spice-cards" data-anchor="spice-deck">
      <b>{title}</b>
      {[...cards.entries()].map(([pile, card]) => (
        <figure key={`${pile} ${card}`}>
          <SpiceCardFace card={card} note={note} />
          <figcaption>
            {card === 'worm'
              ? t('cardFace.shaiHulud')
              : t('track.spiceCard', { territory: t(`territory.${card}`), amount: SPICE_BLOWS[card].amount })}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

function Tanks(): ReactNode {
  const { view } = useScreen();
  const withLosses = view.players.filter(({ tanks }) => sizeOf(tanks) > 0);
  const leaders = DISC_IDS.filter((leader) => leaderStatus(view, leader).dead);
  if (withLosses.length + leaders.length === 0) return null;
  // The players' panels and the ledger say the same in words.
  return (
    <div className="treachery-tanks" aria-hidden="true">
      <b>{t('track.tanks')}</b>
      <div className="treachery-dead">
        {leaders.map((leader) => (
          <LeaderDisc key={leader} leader={leader} size={26} />
        ))}
      </div>
      <div>
        {withLosses.map(({ faction, tanks }) => (
          <span key={faction}>
            <FactionMark faction={faction} />
            {sizeOf(tanks)}
          </span>
        ))}
      </div>
    </div>
  );
}

/** Says what is being animated, which the log tells only afterwards. */
function Caption(): ReactNode {
  const { playing } = useFrame<Treachery>();
  const line = playing && playing.event.type !== 'battleResolved' && eventLine(playing.event);
  if (!line || line.weight) return null;
  return (
    <p className="treachery-caption" aria-hidden="true">
      <PhraseText text={line.text} />
    </p>
  );
}

/** The map, with the turn, the spice cards and the tanks in a margin where they cover none of it. */
export function Board(): ReactNode {
  const { view, tv, result } = useScreen();
  const { spiceDiscards, nextSpiceCard } = view;
  return (
    <div className="treachery-board">
      <div className="treachery-margin">
        <TurnTrack />
        <SpiceCards
          title={t('track.lastBlow')}
          note={t('track.lastSpiceCard')}
          cards={spiceDiscards.flatMap((pile) => pile.slice(-1))}
        />
        <SpiceCards
          title={t('track.foreseen')}
          note={t('track.nextSpiceCard')}
          cards={nextSpiceCard && !result ? [nextSpiceCard] : []}
        />
        <Tanks />
      </div>
      <div className="treachery-planet" data-spot="map">
        <MainMap />
        <Caption />
      </div>
      {tv && !result && (
        <div className="treachery-wings">
          <Scene />
          <Strongholds />
        </div>
      )}
      <Reveal />
      <Flights />
    </div>
  );
}
