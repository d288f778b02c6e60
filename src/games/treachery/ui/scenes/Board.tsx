import type { ReactNode } from 'react';
import { classes, PhraseText, useCompact, useEventQueue } from 'turnhall/kit';
import { PHASE_NAMES, TURN_PHASES } from '../../data/index.ts';
import { sizeOf } from '../../rules/helpers.ts';
import type { Event } from '../../types.ts';
import { words } from '../../words/index.ts';
import { SpiceCardFace } from '../art/Cards.tsx';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { FactionMark } from '../art/Marks.tsx';
import { useScreen } from '../context.ts';
import { deadLeaders } from '../info/Leaders.tsx';
import { MainChart } from '../map/Chart.tsx';
import { usePicking } from '../map/picking.ts';
import { beatOf } from './beats.ts';
import { Reveal } from './Reveal.tsx';
import { Scene } from './Scene.tsx';
import { Standing } from './Standing.tsx';

function TurnTrack(): ReactNode {
  const { turn, phase, options, stormDistance, nextStormCard } = useScreen().view;
  return (
    <div className="treachery-corner treachery-turn" data-spot="turn">
      <span>{phase === 'setup' ? `${options.turns} turns` : `Turn ${turn} of ${options.turns}`}</span>
      <b>{phase === 'shipment' ? 'Ship and move' : PHASE_NAMES[phase]}</b>
      <ol aria-hidden="true" hidden={phase === 'setup'}>
        {TURN_PHASES.map((other) => (
          <li key={other} title={PHASE_NAMES[other]} className={classes(other === phase && 'is-now')} />
        ))}
      </ol>
      {(stormDistance ?? nextStormCard) !== null && <span>Next storm: {stormDistance ?? nextStormCard}</span>}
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
          <figcaption>Last blow</figcaption>
          {[...tops.entries()].map(([pile, card]) => (
            <SpiceCardFace key={pile} card={card} note="The last spice card" />
          ))}
        </figure>
      )}
      {nextSpiceCard && (
        <figure>
          <figcaption>Foreseen</figcaption>
          <SpiceCardFace card={nextSpiceCard} note="The next spice card" />
        </figure>
      )}
    </div>
  );
}

function Tanks(): ReactNode {
  const { view } = useScreen();
  const bereaved = view.players.filter(({ tanks }) => sizeOf(tanks) > 0);
  const leaders = deadLeaders(view);
  if (bereaved.length + leaders.length === 0) return null;
  // The players' panels and the ledger say the same in words.
  return (
    <div className="treachery-corner treachery-tanks" aria-hidden="true">
      <div className="treachery-dead">
        {leaders.map((leader) => (
          <LeaderDisc key={leader} leader={leader} size={26} />
        ))}
      </div>
      <div>
        {bereaved.map(({ faction, tanks }) => (
          <span key={faction}>
            <FactionMark faction={faction} />
            {sizeOf(tanks)}
          </span>
        ))}
      </div>
      <b>The tanks</b>
    </div>
  );
}

/** Says what is being shown. A phone keeps its log in a drawer, so there the latest news stays up while the map is idle. */
function Caption({ current }: { current: Event | null }): ReactNode {
  const { events } = useScreen();
  const picking = usePicking();
  const lingers = useCompact() && (!picking || events.at(-1)?.type === 'answered');
  const event = current ?? (lingers && events.findLast(beatOf));
  const line = event && words.event(event);
  return (
    line && (
      <p className="treachery-caption" aria-hidden="true">
        <PhraseText text={line.text} />
      </p>
    )
  );
}

/** The map, what lies round it on the table, and the telling of each event as it happens. */
export function Board(): ReactNode {
  const { events, tv } = useScreen();
  const queue = useEventQueue(events, (event) => beatOf(event)?.ms ?? 0, {
    jump: 120,
    lagMs: 5000,
    sound: (event) => beatOf(event)?.sound,
  });

  return (
    <div className="treachery-board">
      <div className="treachery-planet" data-spot="map">
        <MainChart queue={queue} />
        <TurnTrack />
        <SpiceCards />
        <Tanks />
        <Caption current={queue.current} />
        <Reveal />
      </div>
      {tv && (
        <div className="treachery-wings">
          <Scene />
          <Standing />
        </div>
      )}
    </div>
  );
}
