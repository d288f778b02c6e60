import type { Faction, SHOWABLE } from '../data/index.ts';
import type { State } from '../types/index.ts';

/** Whether a viewer sees one sort of an owner's secrets: as the owner, or because the owner shows their ally. */
export function isShown(
  game: State,
  owner: Faction,
  viewer: Faction | null,
  secret: (typeof SHOWABLE)[number],
): boolean {
  const { ally, aid } = game.players[owner];
  return viewer === owner || (viewer !== null && viewer === ally && aid.show.includes(secret));
}

export const FORESIGHT = { showAuction: 'atreides', showSpiceCard: 'atreides', showStormCard: 'fremen' } as const;

/** Who sees a card early: the faction with that advantage, an ally whom it shows, and those with a deal for it. */
export function seers(game: State, kind: keyof typeof FORESIGHT): Faction[] {
  const owner = FORESIGHT[kind];
  return game.factions.filter(
    (faction) =>
      isShown(game, owner, faction, 'foresight') ||
      game.deals.some(
        (deal) =>
          deal.accepted &&
          (deal.from === faction || deal.to === faction) &&
          deal.terms.some((term) => term.kind === kind),
      ),
  );
}
