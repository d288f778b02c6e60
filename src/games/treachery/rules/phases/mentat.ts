import { BG, type Faction, STRONGHOLDS } from '../../data/index.ts';
import type { State, Victory } from '../../types/index.ts';
import { controller, occupiers } from '../board.ts';
import { plays, sideOf } from '../players.ts';
import { pay } from '../spice.ts';
import type { Fx } from '../steps.ts';
import { dropAuctionOrders } from './bidding.ts';

const GREAT_HOUSES: Faction[] = ['atreides', 'harkonnen', 'emperor'];

export interface Standing {
  side: Faction[];
  held: number;
  needed: number;
}

/** Each lone player and each alliance, with the strongholds that it controls and needs. */
export function standings(game: State): Standing[] {
  const holders = STRONGHOLDS.map((territory) => controller(game, territory));
  const found: Standing[] = [];
  for (const faction of game.factions) {
    if (found.some(({ side }) => side.includes(faction))) continue;
    const side = sideOf(game, faction);
    const held = holders.filter((holder) => holder && side.includes(holder)).length;
    found.push({ side, held, needed: side.length > 1 || game.seats === 2 ? 4 : 3 });
  }
  return found;
}

function fremenKeptTheirPlanet(game: State): boolean {
  const sietches = [...occupiers(game, 'sietch-tabr'), ...occupiers(game, 'habbanya-sietch')];
  return (
    sietches.every((faction) => faction === 'fremen') &&
    !occupiers(game, 'tueks-sietch').some((faction) => GREAT_HOUSES.includes(faction))
  );
}

/** Who wins if the last turn ends with no stronghold victory. */
export function victoryAtTheEnd(game: State): Victory {
  if (plays(game, 'fremen') && fremenKeptTheirPlanet(game)) return { winners: sideOf(game, 'fremen'), by: 'fremen' };
  if (plays(game, 'guild')) return { winners: sideOf(game, 'guild'), by: 'guild' };
  if (plays(game, 'fremen')) return { winners: sideOf(game, 'fremen'), by: 'fremenDefault' };
  const sides = standings(game);
  const most = Math.max(...sides.map(({ held }) => held));
  return { winners: sides.filter(({ held }) => held === most).flatMap(({ side }) => side), by: 'mostStrongholds' };
}

function wasPredicted({ prediction, turn }: State, { winners, by }: Victory): boolean {
  return (
    (by === 'strongholds' || by === 'mostStrongholds') &&
    prediction?.turn === turn &&
    winners.includes(prediction.faction)
  );
}

function findVictory(game: State): Victory | null {
  const conqueror = standings(game).find(({ held, needed }) => held >= needed);
  if (!conqueror && game.turn < game.options.turns) return null;
  const victory: Victory = conqueror ? { winners: conqueror.side, by: 'strongholds' } : victoryAtTheEnd(game);
  return wasPredicted(game, victory) ? { winners: [BG], by: 'prediction' } : victory;
}

export function mentatPhase(game: State, fx: Fx): void {
  for (const faction of game.factions) {
    const player = game.players[faction];
    pay(game, 'bank', faction, player.bribes, 'bribesCollected', fx);
    player.bribes = 0;
    player.eliteRevived = false;
  }
  game.deals = [];
  if (game.rulings.exactOrders) dropAuctionOrders(game);
  game.victory = findVictory(game);
  if (game.victory) {
    game.steps = [];
    fx.log?.announce({ type: 'gameOver', victory: game.victory });
  } else {
    game.turn++;
  }
}
