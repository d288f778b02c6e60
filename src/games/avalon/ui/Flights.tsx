import type { ReactNode } from 'react';
import { Flight, type Playing } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import type { Avalon } from '../rules/types.ts';
import { Glyph, type GlyphName } from './art/Glyph.tsx';
import { CardBack } from './cards.tsx';

/** The leader hands out shields and the sword, and quest cards go face down to their quest. */
export function Flights({ playing: { event, ms }, quest }: { playing: Playing<Avalon>; quest: number }): ReactNode {
  const token = (from: Seat, to: Seat, glyph: GlyphName, look: string): ReactNode => (
    <Flight key={to} from={`medallion-${from}`} to={`medallion-${to}`} ms={ms}>
      <span className={`av-token is-${look}`}>
        <Glyph name={glyph} />
      </span>
    </Flight>
  );
  if (event.type === 'proposed') return event.team.map((member) => token(event.leader, member, 'shield', 'team'));
  if (event.type === 'excaliburGiven') return token(event.leader, event.bearer, 'sword', 'steel');
  if (event.type !== 'cardPlayed') return null;
  return (
    <Flight from={`medallion-${event.seat}`} to={`quest-${quest}`} ms={ms}>
      <CardBack />
    </Flight>
  );
}
