import { counted, listOf, type Phrase, phrase, type Words, who } from 'turnhall/sdk';
import { FACTIONS, LOCATION_IDS, locationName, PHASE_NAMES } from '../data/index.ts';
import { inStorm, strongholdsOf } from '../rules/board.ts';
import type { PlayerView, Treachery, View } from '../types.ts';
import { actionText } from './actions.ts';
import { eventLine, VICTORIES } from './events.ts';
import { cardList, list, territoryName, the, troopsText } from './names.ts';
import { prompt } from './prompts.ts';
import { refusalText } from './refusals.ts';

function playerText(view: View, { seat, faction, ally, reserves, tanks, spice, hand, handSize }: PlayerView): Phrase {
  const strongholds = strongholdsOf(view, faction);
  const facts = [
    ...(ally ? [`allied to ${the(ally)}`] : []),
    strongholds.length > 0 ? `controls ${list(strongholds.map(territoryName))}` : 'no stronghold',
    `${troopsText(reserves, faction)} in reserves`,
    `${troopsText(tanks, faction)} in the tanks`,
    ...(spice === null ? [] : [`${spice} spice`]),
    hand && handSize > 0 ? `holds ${cardList(hand)}` : counted(handSize, 'card'),
  ];
  return phrase`${who(seat)}, ${the(faction)}: ${facts.join('; ')}.`;
}

function mapText(view: View): string[] {
  return LOCATION_IDS.flatMap((at) => {
    const things = view.stacks
      .filter((stack) => stack.at === at)
      .map(
        (stack) =>
          `${FACTIONS[stack.faction].name}, ${stack.advisors ? counted(stack.ordinary, 'advisor') : troopsText(stack, stack.faction)}`,
      );
    if (view.spice[at]) things.push(`${view.spice[at]} spice`);
    return things.length > 0
      ? [`${locationName(at)}${inStorm(view, at) ? ', in the storm' : ''}: ${things.join('; ')}.`]
      : [];
  });
}

export const words: Words<Treachery> = {
  event: eventLine,
  refusal: refusalText,
  prompt,
  action: actionText,
  result({ winners }, view) {
    const named = winners.map((seat) => phrase`${who(seat)} (${FACTIONS[view.players[seat].faction].name})`);
    return phrase`${listOf(named)} ${winners.length === 1 ? 'wins' : 'win'} on turn ${view.turn}, ${VICTORIES[view.victory?.by ?? 'strongholds']}.`;
  },
  board: (view) => [
    view.phase === 'setup'
      ? 'The game is being set up.'
      : `Turn ${view.turn} of ${view.options.turns}: ${PHASE_NAMES[view.phase]}.`,
    ...(view.storm === null
      ? []
      : [`The storm is in sector ${view.storm}. Storm order: ${list(view.stormOrder.map(the))}.`]),
    ...(view.shieldWall ? [] : ['The Shield Wall is destroyed.']),
    ...view.players.map((player) => playerText(view, player)),
    ...mapText(view),
  ],
};
