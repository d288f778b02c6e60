import type { Faction } from '../../types.ts';

export interface Powers {
  /** How the faction plays, in a few words. */
  motto: string;
  basic: string[];
  ally: string;
  advanced: string[];
}

export const POWERS: Record<Faction, Powers> = {
  atreides: {
    motto: 'They know what is coming.',
    basic: [
      'See every card on auction before anyone bids.',
      'See the next spice card before shipping.',
      'Prescience: learn one part of an opponent’s battle plan.',
    ],
    ally: 'Prescience works in the ally’s battles too.',
    advanced: [
      'Once 7 forces have died in battle, the Kwisatz Haderach can join a leader: 2 more strength, and no betrayal.',
      'Once a game, a Karama shows one side’s whole battle plan.',
    ],
  },
  harkonnen: {
    motto: 'More cards, more traitors.',
    basic: ['Keep all four traitors.', 'Draw a free card with each one bought, and hold up to 8.'],
    ally: 'Their traitors can be called in the ally’s battles.',
    advanced: [
      'After a win, capture one of the loser’s leaders: kill it for 2 spice, or make it fight once.',
      'Once a game, a Karama swaps cards with another hand during bidding.',
    ],
  },
  emperor: {
    motto: 'Every auction fills the treasury.',
    basic: ['Receive what the others pay for cards.'],
    ally: 'May give the ally spice at any time, and pay for 3 more of its revivals, straight after its free ones.',
    advanced: [
      '5 Sardaukar fight at double strength, except against the Fremen.',
      'Once a game, a Karama revives 3 forces or a leader for free.',
    ],
  },
  guild: {
    motto: 'Everyone pays the ferryman.',
    basic: [
      'Receive what the others pay for shipping, and ship at half price.',
      'May instead ship across the planet, or back to the reserves.',
      'Win if nobody else has won by the last turn.',
    ],
    ally: 'The ally ships at half price, across the planet too. A Fremen ally may send reserves anywhere at that price.',
    advanced: ['Ship and move at any point in the order.', 'Once a game, a Karama stops a rival’s shipment.'],
  },
  fremen: {
    motto: 'The desert is theirs.',
    basic: [
      'Arrive for free within two territories of The Great Flat, and move 2.',
      'Worms do not eat them: they ride a worm anywhere.',
      'Win on the last turn if nobody else is in Sietch Tabr or Habbanya Sietch, and no Atreides, Harkonnen or Emperor is in Tuek’s Sietch.',
    ],
    ally: 'The ally may be spared by worms, and revives 3 forces for free.',
    advanced: [
      'Know the next storm, lose only half to it, and may arrive inside it.',
      'Place each further worm of a spice blow.',
      'Fight at full strength without spice; 3 Fedaykin count double.',
      'Once a game, a Karama calls a worm.',
    ],
  },
  'bene-gesserit': {
    motto: 'Another’s victory may be theirs.',
    basic: [
      'Predict who will win and on which turn. If right, win alone instead.',
      'Send a free force to the Polar Sink whenever another faction ships.',
      'The Voice: make an opponent play, or not play, one kind of card.',
    ],
    ally: 'The Voice works in the ally’s battles too.',
    advanced: [
      'Forces may be advisors, who live in peace beside others, and may follow a shipment to its territory. They never use ornithopters.',
      'Receive 2 spice in every Charity phase.',
      'Any worthless card serves as a Karama.',
    ],
  },
};
