import { listOf, type Phrase, type Words, who } from 'turnhall/sdk';
import { LOCATION_IDS } from '../data/index.ts';
import { inStorm, strongholdsOf } from '../rules/board.ts';
import { msg } from '../text.ts';
import type { PlayerView, Treachery, View } from '../types/index.ts';
import { actionText } from './actions.ts';
import { logLine, resultText } from './events.ts';
import { importance } from './importance.ts';
import { cardList, joined, listedFaction, locationName, territoryName, troopsText } from './names.ts';
import { prompt } from './prompts.ts';
import { refusalText } from './refusals.ts';

function playerText(view: View, { seat, faction, ally, reserves, tanks, spice, hand, handSize }: PlayerView): Phrase {
  const strongholds = strongholdsOf(view, faction);
  const facts = [
    ...(ally ? [msg('board.allied', { ally })] : []),
    strongholds.length > 0
      ? msg('board.controls', { list: listOf(strongholds.map(territoryName)) })
      : msg('board.noStronghold'),
    msg('board.reserves', { forces: troopsText(reserves, faction) }),
    msg('board.tanks', { forces: troopsText(tanks, faction) }),
    ...(spice === null ? [] : [msg('board.spice', { spice })]),
    hand && handSize > 0 ? msg('board.holds', { cards: cardList(hand) }) : msg('name.cards', { count: handSize }),
  ];
  return msg('board.player', { player: who(seat), faction, facts: joined(facts, 'clauses') });
}

function mapText(view: View): Phrase[] {
  return LOCATION_IDS.flatMap((at) => {
    const things = view.stacks
      .filter((stack) => stack.at === at)
      .map(
        (stack): Phrase =>
          msg('board.stack', {
            faction: stack.faction,
            advisors: stack.advisors,
            ordinary: stack.ordinary,
            forces: troopsText(stack, stack.faction),
          }),
      );
    if (view.spice[at]) things.push(msg('board.spice', { spice: view.spice[at] }));
    return things.length > 0
      ? [msg('board.place', { place: locationName(at), inStorm: inStorm(view, at), things: joined(things, 'clauses') })]
      : [];
  });
}

export const words: Words<Treachery> = {
  event: logLine,
  importance,
  refusal: refusalText,
  prompt,
  action: actionText,
  result: resultText,
  board: (view) => [
    view.phase === 'setup'
      ? msg('board.setup')
      : msg('board.turn', { turn: view.turn, turns: view.options.turns, phase: msg(`phase.${view.phase}`) }),
    ...(view.storm === null
      ? []
      : [msg('board.storm', { storm: view.storm, list: listOf(view.stormOrder.map(listedFaction)) })]),
    ...(view.shieldWall ? [] : [msg('board.shieldWall')]),
    ...view.players.map((player) => playerText(view, player)),
    ...mapText(view),
  ],
};
