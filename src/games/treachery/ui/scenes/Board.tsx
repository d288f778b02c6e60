import type { ReactNode } from 'react';
import { classes, PhraseText, useCompact, useEventQueue } from 'turnhall/kit';
import { DISC_IDS, TURN_PHASES } from '../../data/index.ts';
import { leaderStatus, sizeOf } from '../../rules/helpers.ts';
import type { Event } from '../../types/index.ts';
import { eventLine } from '../../words/events.ts';
import { SpiceCardFace } from '../art/Cards.tsx';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { FactionMark } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { MainMap } from '../map/Chart.tsx';
import { usePicking } from '../map/picking.ts';
import { t } from '../text.ts';
import { animationOf } from './animations.ts';
import { Reveal } from './Reveal.tsx';
import { Scene } from './Scene.tsx';
import { Strongholds } from './Strongholds.tsx';

function TurnTrack(): ReactNode {
  const { turn, phase, options, stormDistance, nextStormCard } = useScreen().view;
  const distance = stormDistance ?? nextStormCard;
  return (
    <div className="treachery-corner treachery-turn" data-spot="turn">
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

function SpiceCards(): ReactNode {
  const { spiceDiscards, nextSpiceCard } = useScreen().view;
  const tops = spiceDiscards.flatMap((pile) => pile.slice(-1));
  return (
    <div className="treachery-corner treachery-spice-cards">
      {tops.length > 0 && (
        <figure>
          <figcaption>{t('track.lastBlow')}</figcaption>
          {[...tops.entries()].map(([pile, card]) => (
            <SpiceCardFace key={pile} card={card} note={t('track.lastSpiceCard')} />
          ))}
        </figure>
      )}
      {nextSpiceCard && (
        <figure>
          <figcaption>{t('track.foreseen')}</figcaption>
          <SpiceCardFace card={nextSpiceCard} note={t('track.nextSpiceCard')} />
        </figure>
      )}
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
    <div className="treachery-corner treachery-tanks" aria-hidden="true">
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
      <b>{t('track.tanks')}</b>
    </div>
  );
}

/** The event being animated. On a phone the log is hidden, so the latest event stays up while nothing is being picked. */
function Caption({ current }: { current: Event | null }): ReactNode {
  const { events } = useScreen();
  const picking = usePicking();
  const lingers = useCompact() && (!picking || events.at(-1)?.type === 'answered');
  const event = current ?? (lingers && events.findLast(animationOf));
  const line = event && eventLine(event);
  return (
    line && (
      <p className="treachery-caption" aria-hidden="true">
        <PhraseText text={line.text} />
      </p>
    )
  );
}

/** The map, the panels in its corners, and the animation of each event. */
export function Board(): ReactNode {
  const { events, tv } = useScreen();
  const queue = useEventQueue(events, (event) => animationOf(event)?.ms ?? 0, {
    jump: 120,
    lagMs: 5000,
    sound: (event) => animationOf(event)?.sound,
  });

  return (
    <div className="treachery-board">
      <div className="treachery-planet" data-spot="map">
        <MainMap queue={queue} />
        <TurnTrack />
        <SpiceCards />
        <Tanks />
        <Caption current={queue.current} />
        <Reveal />
      </div>
      {tv && (
        <div className="treachery-wings">
          <Scene />
          <Strongholds />
        </div>
      )}
    </div>
  );
}
