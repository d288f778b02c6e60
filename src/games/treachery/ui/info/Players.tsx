import type { ReactNode } from 'react';
import { Counter, PlayerPanel } from 'turnhall/kit';
import { FACTIONS } from '../../data/index.ts';
import { sizeOf, strongholdsOf } from '../../rules/helpers.ts';
import type { PlayerView, Troops } from '../../types/index.ts';
import { Count, FactionMark } from '../art/Marks.tsx';
import { playerOf, useScreen } from '../context.ts';
import { t } from '../text.ts';

/** They lie on the score, which every size of screen shows. */
const ANCHORS = ['reserves', 'tanks', 'spice', 'cards'];

function forcesText(troops: Troops): string {
  return t('players.forces', { count: sizeOf(troops), elite: troops.elite });
}

export function PublicCounts({ player }: { player: PlayerView }): ReactNode {
  const { faction, reserves, tanks, handSize, spice, bribes } = player;
  return (
    <>
      <Count sign="reserves" meaning={t('players.inReserve', { forces: forcesText(reserves) })}>
        <Counter value={sizeOf(reserves)} />
      </Count>
      <Count sign="tanks" meaning={t('players.inTanks', { forces: forcesText(tanks) })}>
        <Counter value={sizeOf(tanks)} />
      </Count>
      <Count sign="cards" meaning={t('players.hand', { handSize, handLimit: FACTIONS[faction].handLimit })}>
        {handSize}
      </Count>
      {(spice !== null || bribes > 0) && (
        <Count sign="spice" meaning={t('players.spice', { secret: spice === null, spice: spice ?? 0, bribes })}>
          {spice !== null && <Counter value={spice} />}
          {bribes > 0 && `+${bribes}`}
        </Count>
      )}
    </>
  );
}

function Panel({ player }: { player: PlayerView }): ReactNode {
  const { view, waiting, result } = useScreen();
  const { seat, faction, ally } = player;
  const held = strongholdsOf(view, faction).length;
  return (
    <PlayerPanel
      seat={seat}
      active={waiting.some((decision) => decision.seat === seat && !decision.window)}
      score={
        <span data-anchor={ANCHORS.map((name) => `${name}:${faction}`).join(' ')}>
          <Count sign="stronghold" meaning={t('players.strongholds', { held })}>
            {held}
          </Count>
        </span>
      }
    >
      <span className="treachery-house">
        {t(`faction.${faction}`)}
        {ally && (
          <>
            {' + '}
            <FactionMark faction={ally} />
            <span className="th-unseen">{t('players.alliedWith', { ally })}</span>
          </>
        )}
      </span>
      {!result && <PublicCounts player={player} />}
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
