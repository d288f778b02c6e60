import type { GameUi } from 'turnhall/kit';
import { DEV_CARDS } from '../../rules/names.ts';
import { CARD_EFFECTS, CARD_TITLES, Chip } from '../cards/faces.tsx';
import { CostList } from './Summary.tsx';

export const rules: GameUi['rules'] = [
  {
    title: 'Setting up',
    kinds: ['setupSettlement', 'setupRoad'],
    Body: () => (
      <>
        <p>
          In turn, everyone places a settlement on a corner and a road beside it. Then everyone does so again, in
          reverse order. Your second settlement brings you a card from each hex around it.
        </p>
        <p>
          Two buildings may never stand on neighbouring corners. The pips under a number count the ways to roll it, out
          of 36.
        </p>
      </>
    ),
  },
  {
    title: 'Rolling',
    kinds: ['preRoll'],
    Body: () => (
      <>
        <p>
          Your turn opens with the dice, though you may play a development card first. Each hex with the number rolled
          pays one card to every settlement on its corners and two to every city, whoever rolled.
        </p>
        <p>
          When the bank cannot pay all that is owed of a resource, nobody gets any, unless only one player is owed it:
          they take what is left.
        </p>
      </>
    ),
  },
  {
    title: 'A 7 and the robber',
    kinds: ['discard', 'moveRobber', 'rob'],
    Body: () => (
      <>
        <p>
          A 7 pays nothing. Everyone with more than 7 resource cards, or this table’s safe hand size, discards half,
          rounded down.
        </p>
        <p>
          The roller then moves the robber to another hex, and takes a random card from an opponent who has a building
          there. That hex pays nothing until the robber leaves. A friendly robber keeps away from opponents who show 2
          points or fewer.
        </p>
      </>
    ),
  },
  {
    title: 'Building',
    kinds: ['main'],
    Body: () => (
      <>
        <p>After the roll, trade and build as much as you like, in any order.</p>
        <CostList seat={0} />
        <p>
          A road joins your roads or buildings, and cannot go on through an opponent’s building. A settlement stands on
          one of your roads, at least two edges from any other building. A city replaces one of your settlements. You
          have 15 roads, 5 settlements and 4 cities.
        </p>
      </>
    ),
  },
  {
    title: 'Trading',
    kinds: ['trade', 'answer'],
    Body: () => (
      <>
        <p>
          The bank gives any card for 4 alike. A building on a 3:1 harbour lowers that to 3, and one on a 2:1 harbour to
          2 of the resource on the sail.
        </p>
        <p>
          On your turn you may offer cards to other players. Each accepts, declines or makes a counter-offer, and you
          choose with whom to trade, if anyone. Both sides must give something, and no resource may be on both.
        </p>
      </>
    ),
  },
  {
    title: 'Development cards',
    kinds: ['freeRoads'],
    Body: () => (
      <>
        <p>You may play one on each of your turns, before or after the roll, but not one that you bought this turn.</p>
        <ul className="catan-cost-list">
          {DEV_CARDS.map((card) => (
            <li key={card}>
              <Chip face={card} />
              <span>
                <b>{CARD_TITLES[card]}</b>
                {CARD_EFFECTS[card]}
              </span>
            </li>
          ))}
        </ul>
      </>
    ),
  },
  {
    title: 'Awards and winning',
    Body: () => (
      <>
        <p>
          The first unbroken road of 5 takes the longest road, and the first 3 knights played take the largest army.
          Each is worth 2 points, and passes to whoever beats it. An opponent’s settlement can cut a road in two.
        </p>
        <p>
          You win as soon as you hold the target, usually 10 points, on your own turn. Victory point cards count without
          being played.
        </p>
      </>
    ),
  },
  {
    title: 'Five or six players',
    kinds: ['specialBuild'],
    Body: () => (
      <p>
        The island is larger, and after each turn every other player in order may build and buy cards. Nobody may trade,
        play a card or win in this special build phase.
      </p>
    ),
  },
  {
    title: 'The player panels',
    Body: () => (
      <p>
        Beside each player’s points are <Chip face="resourceBack" /> resource cards in hand, with a ! when a 7 would
        take half, <Chip face="developmentBack" /> unplayed development cards, <Chip face="knight" /> knights played and{' '}
        <Chip face="roadBuilding" /> their longest run of road. A gold frame marks an award.
      </p>
    ),
  },
  {
    title: 'By keyboard',
    Body: () => (
      <p>
        Tab reaches the glowing places as one stop. The arrow keys move among them, and Enter builds. On the island, +
        and − zoom and 0 shows it whole.
      </p>
    ),
  },
];

export const tips: GameUi['tips'] = [
  {
    kind: 'setupSettlement',
    spot: 'places',
    text: 'Pick a corner between hexes with many pips: those numbers come up most often.',
  },
  { kind: 'setupRoad', spot: 'places', text: 'Point your road at the corner where you hope to settle next.' },
  { kind: 'preRoll', spot: 'roll', text: 'The dice pay everyone who has built beside the number rolled.' },
  {
    kind: 'main',
    spot: 'costs',
    text: 'These show what things cost. When you can pay for one, its places glow. Short of a card? Trade for it.',
  },
  { kind: 'discard', spot: 'actions', text: 'A 7 takes half of a big hand. Tap the cards that you can spare.' },
  {
    kind: 'moveRobber',
    spot: 'places',
    text: 'The robber stops a hex from paying. Put it where it hurts the leader, and not you.',
  },
  {
    kind: 'answer',
    spot: 'actions',
    text: 'Accepting is a promise: the cards move only if the other player picks you.',
  },
  { kind: 'specialBuild', spot: 'costs', text: 'Between turns you may build with the cards you hold, but not trade.' },
];
