/** What sets the levels apart, and what they care for. Every worth is in spice. */
export interface Style {
  /** Remembers the cards that it has seen in other hands. */
  remembers: boolean;
  /** Concludes that whoever fought unarmed had no weapon, and plans each battle from the other side too. */
  readsFoes: boolean;
  /** Holds out for the ally with whom it is likeliest to win. */
  courts: boolean;
  /** Plays Karama, Truthtrance, Hajr and the storm cards with a purpose, and shares spice with an ally. */
  schemes: boolean;
  /** How far it may misjudge a shipment, a move or a plan. */
  noise: number;
  /** How many shipments it tries together with every move. */
  breadth: number;
  force: number;
  /** What a force gains by being in a stronghold, and what each of a rival's is worth dead. */
  garrison: number;
  spite: number;
  /** What a lost battle costs besides the forces. */
  caution: number;
  stronghold: number;
  /** Being one stronghold short of victory. */
  progress: number;
  victory: number;
  /** The cost of a rival's victory. */
  defeat: number;
  /** How likely a rival is to come for a given stronghold in a turn. */
  wariness: number;
  /** What it would pay for an unseen card, and what it holds back for shipping. */
  card: number;
  savings: number;
  /** The spice that it keeps to support battles, as far as its ally's allowance can pay in its place. */
  warChest: number;
  /** The spice that it keeps from its ally until it has shipped. */
  fare: number;
  /** The reserves that the Bene Gesserit keep for shipping, rather than send as advisors. */
  reserves: number;
  /** For how many turns it counts on a stronghold's income. */
  income: number;
  /** For how many reserves it keeps the fare, before it pays to revive more. */
  thrift: number;
  /** How much a victory still counts for each rival whose turn is to come, and who could prevent it. */
  patience: number;
  /** Factors on what a battle costs: on the cards and leaders lost, and on the spice spent. */
  arms: number;
  support: number;
  /** By how many points on the dial it underrates itself before it picks a fight. */
  modesty: number;
}

const normal: Style = {
  remembers: true,
  readsFoes: false,
  courts: false,
  schemes: true,
  noise: 0,
  breadth: 3,
  force: 1,
  garrison: 0.1,
  spite: 0.5,
  caution: 3,
  stronghold: 12,
  progress: 10,
  victory: 90,
  defeat: 50,
  wariness: 0.2,
  card: 4,
  savings: 3,
  warChest: 0,
  fare: 7,
  reserves: 8,
  income: 0,
  thrift: 8,
  patience: 1,
  arms: 0.8,
  support: 1,
  modesty: 0,
};

export const STYLES = {
  easy: { ...normal, remembers: false, schemes: false, noise: 7, breadth: 1, victory: 40, defeat: 15 },
  normal,
  // Most players fight too readily, so `hard` spares its forces and cards, and waits for a better chance.
  hard: {
    ...normal,
    readsFoes: true,
    courts: true,
    breadth: 6,
    force: 1.25,
    garrison: -0.1,
    spite: 0.1,
    caution: 6,
    progress: 4,
    victory: 100,
    defeat: 70,
    wariness: 0.3,
    warChest: 20,
    fare: 10,
    reserves: 14,
    income: 2.5,
    thrift: 3,
    patience: 0.78,
    arms: 1.2,
    support: 1.35,
    modesty: 1.5,
  },
} satisfies Record<string, Style>;
