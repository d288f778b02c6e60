import type { ReactNode } from 'react';
import { PlayerPanel } from 'turnhall/kit';
import { counted } from 'turnhall/sdk';
import { FACTIONS } from '../../data/index.ts';
import { sizeOf, strongholdsOf } from '../../rules/helpers.ts';
import type { PlayerView, Troops } from '../../types.ts';
import { Count, FactionMark } from '../art/Marks.tsx';
import { playerOf, useScreen } from '../context.ts';

function forcesText(troops: Troops): string {
  return counted(sizeOf(troops), 'force') + (troops.elite > 0 ? ` (${troops.elite} elite)` : '');
}

export function PublicCounts({ player }: { player: PlayerView }): ReactNode {
  const { faction, reserves, tanks, handSize, spice, bribes } = player;
  return (
    <>
      <Count sign="reserves" meaning={`${forcesText(reserves)} in reserve`}>
        {sizeOf(reserves)}
      </Count>
      <Count sign="tanks" meaning={`${forcesText(tanks)} in the tanks`}>
        {sizeOf(tanks)}
      </Count>
      <Count sign="cards" meaning={`${counted(handSize, 'card')}, of ${FACTIONS[faction].handLimit} at most`}>
        {handSize}
      </Count>
      {(spice !== null || bribes > 0) && (
        <Count
          sign="spice"
          meaning={`${spice ?? 'Secret'} spice${bribes > 0 ? `, and ${bribes} in bribes at the end of the turn` : ''}`}
        >
          {spice}
          {bribes > 0 && `+${bribes}`}
        </Count>
      )}
    </>
  );
}

function Panel({ player }: { player: PlayerView }): ReactNode {
  const { view, waiting } = useScreen();
  const { seat, faction, ally } = player;
  const held = strongholdsOf(view, faction).length;
  return (
    <PlayerPanel
      seat={seat}
      active={waiting.some((decision) => decision.seat === seat && !decision.window)}
      score={
        <Count sign="stronghold" meaning={`Holds ${counted(held, 'stronghold')}`}>
          {held}
        </Count>
      }
    >
      <span className="treachery-house">
        {FACTIONS[faction].name}
        {ally && (
          <>
            {' + '}
            <FactionMark faction={ally} />
            <span className="th-unseen">allied with the {FACTIONS[ally].name}</span>
          </>
        )}
      </span>
      <PublicCounts player={player} />
    </PlayerPanel>
  );
}

/** Everybody, in storm order once there is one. */
export function Players(): ReactNode {
  const { view, players } = useScreen();
  const ordered = view.stormOrder.flatMap((faction) => playerOf(view, faction)?.seat ?? []);
  const seats = ordered.length === players.length ? ordered : [...players.keys()];
  return seats.map((seat) => {
    const player = view.players.find((other) => other.seat === seat);
    return player ? <Panel key={seat} player={player} /> : <PlayerPanel key={seat} seat={seat} />;
  });
}
