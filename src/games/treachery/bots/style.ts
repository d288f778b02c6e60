/** What sets the levels apart, and what they care for. Every worth is in spice. */
export interface Style {
  /** Remembers the cards that it has seen in other hands. */
  remembers: boolean;
  /** Concludes that whoever fought unarmed had no weapon, and plans each battle from the other side too. */
  readsFoes: boolean;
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
  /** How much better a new ally must look before it leaves the old one. */
  loyalty: number;
}

const normal: Style = {
  remembers: true,
  readsFoes: false,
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
  loyalty: 5,
};

export const STYLES = {
  easy: { ...normal, remembers: false, schemes: false, noise: 7, breadth: 1, victory: 40, defeat: 15 },
  normal,
  hard: { ...normal, readsFoes: true, breadth: 10 },
} satisfies Record<string, Style>;
