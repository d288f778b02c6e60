import type { Random } from 'turnhall/sdk';
import type { Battle, Losses } from './types.ts';

export const MOST_ATTACK_DICE = 3;
export const MOST_DEFENCE_DICE = 2;

export function highToLow(dice: number[]): number[] {
  return dice.sort((a, b) => b - a);
}

/** Pairs two sorted rows of dice. A tie costs the attacker. */
export function lossesOf(attack: readonly number[], defence: readonly number[], fortified = false): Losses {
  const pairs = Math.min(attack.length, defence.length - Number(fortified));
  let defenderLoses = 0;
  for (let pair = 0; pair < pairs; pair++) {
    if (attack[pair] > defence[pair]) defenderLoses++;
  }
  return { attackerLoses: pairs - defenderLoses, defenderLoses };
}

function rollDice(count: number, chance: Random): number[] {
  const dice: number[] = [];
  while (dice.length < count) dice.push(chance.die());
  return highToLow(dice);
}

/** Rolls until one side has no unit left. Stored matches depend on the attacker's dice being drawn first. */
export function fight(attackers: number, defenders: number, fortified: boolean, chance: Random): Battle {
  const battle: Battle = { fortified, rolls: [], attackersLeft: attackers, defendersLeft: defenders };
  while (battle.attackersLeft > 0 && battle.defendersLeft > 0) {
    const attack = rollDice(Math.min(battle.attackersLeft, MOST_ATTACK_DICE), chance);
    const defence = rollDice(Math.min(battle.defendersLeft, MOST_DEFENCE_DICE) + Number(fortified), chance);
    const losses = lossesOf(attack, defence, fortified);
    battle.attackersLeft -= losses.attackerLoses;
    battle.defendersLeft -= losses.defenderLoses;
    battle.rolls.push({ attack, defence, ...losses });
  }
  return battle;
}
