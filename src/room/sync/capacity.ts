import { type Refused, refusal } from '../../engine/refused.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Person } from '../../protocol/scene.ts';

/**
 * Whom to disconnect so that `person` can come in. It throws if they cannot. Onlookers never keep players out: those
 * without a name give way first, and players may pass the limit.
 */
export function displacedBy<Connection extends { person: Person | null }>(
  person: Person | null,
  isPlayer: boolean,
  connections: readonly Connection[],
): [Connection, Refused] | null {
  const { connectionsToRoom, connectionsOfPersonToRoom } = LIMITS;
  const own = person ? connections.filter((other) => other.person?.id === person.id) : [];
  if (own.length >= connectionsOfPersonToRoom)
    return [own[0], refusal(422, 'tooManyConnections.room', { max: connectionsOfPersonToRoom })];
  if (connections.length < connectionsToRoom) return null;
  const full = refusal(422, 'roomFull.connections', { max: connectionsToRoom });
  const nameless = person && connections.findLast((other) => !other.person);
  if (!nameless && !isPlayer) throw full;
  return nameless ? [nameless, full] : null;
}
