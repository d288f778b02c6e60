import type {
  Advantage,
  Card,
  Disc,
  Faction,
  Leader,
  Location,
  PlanElement,
  SpiceCard,
  Territory,
  TurnPhase,
  VoiceKind,
} from '../data/index.ts';
import type { Group, Plan, PlanValue, Prediction, Question, Troops } from '../schemas/parts.ts';
import type { BattleReport, Deal, Victory } from '../schemas/view.ts';

export type Payment =
  | 'charity'
  | 'card'
  | 'revival'
  | 'fare'
  | 'support'
  | 'bounty'
  | 'captive'
  | 'collection'
  | 'income'
  | 'gift'
  | 'bribe'
  | 'bribesCollected';
export type LossCause = 'storm' | 'worm' | 'atomics' | 'battle' | 'explosion' | 'ally';
export type CardPurpose = 'effect' | 'block' | 'take' | 'bid' | 'ship' | 'cancel' | 'special';

/** A field that may be null is null in the form told to those who may not know it. */
export type Event =
  | { type: 'seated'; seat: number; faction: Faction }
  | { type: 'predicted'; prediction: Prediction | null }
  | { type: 'traitorsDealt'; faction: Faction; leaders: Leader[] }
  | { type: 'traitorPicked'; faction: Faction; leader: Leader | null }
  | { type: 'placed'; faction: Faction; groups: Group[] }
  /** The Mentat pause also says who controls each of `STRONGHOLDS` as the turn ends. */
  | { type: 'phase'; turn: number; phase: TurnPhase; holders?: (Faction | null)[] }
  /** Every movement of a player's spice. A bribe reaches its receiver only with `bribesCollected`. */
  | { type: 'paid'; from: Faction | 'bank'; to: Faction | 'bank'; amount: number; reason: Payment; at?: Location }
  | { type: 'forcesLost'; faction: Faction; group: Group; cause: LossCause }
  | { type: 'spiceLost'; at: Location; amount: number; cause: LossCause }
  | { type: 'cardDrawn'; faction: Faction; card: Card | null }
  | { type: 'cardPlayed'; faction: Faction; card: Card; purpose: CardPurpose }
  | { type: 'cardsDiscarded'; faction: Faction; cards: Card[] }
  | { type: 'reshuffled'; deck: 'treachery' | 'spice' }
  | { type: 'stormDialled'; dials: { faction: Faction; dial: number }[] }
  | { type: 'stormCardSeen'; distance: number }
  | { type: 'stormDistance'; distance: number; by: 'card' | 'weather-control' }
  | { type: 'shieldWallDestroyed'; faction: Faction }
  | { type: 'stormMoved'; from: number | null; to: number; first: Faction }
  | { type: 'spiceBlow'; pile: number; at: Location; amount: number; inStorm: boolean }
  | { type: 'worm'; territory: Territory | null; how: 'setAside' | 'drawn' | 'again' | 'placed' | 'summoned' }
  | { type: 'allySpared'; ally: Faction; territory: Territory }
  | { type: 'nexus' }
  | { type: 'allianceOffered' | 'offerWithdrawn' | 'allied' | 'allianceLeft'; faction: Faction; other: Faction }
  | { type: 'rowDealt'; count: number }
  | { type: 'cardUp'; number: number; of: number; card: Card | null }
  | { type: 'bid'; faction: Faction; amount: number }
  | { type: 'passed'; faction: Faction; on: 'bid' | 'ship' | 'move' }
  | { type: 'cardSold'; faction: Faction; price: number; card: Card | null }
  | { type: 'rowReturned'; count: number }
  | { type: 'revived'; faction: Faction; troops: Troops; leader: Disc | null; price: number }
  | { type: 'spiceCardSeen'; card: SpiceCard }
  | { type: 'shipped'; faction: Faction; troops: Troops; to: Location; price: number }
  /** Forces go from the board to a location, or back to reserves (`to` is null). */
  | {
      type: 'moved';
      faction: Faction;
      from: Group[];
      to: Location | null;
      by: 'move' | 'ride' | 'guild';
      price: number;
    }
  | { type: 'accompanied'; to: Location; advisor: boolean }
  | { type: 'flipped'; territory: Territory; advisors: boolean }
  | { type: 'battle'; territory: Territory; aggressor: Faction; defender: Faction }
  | { type: 'leaderless'; faction: Faction }
  | { type: 'voice'; target: Faction; play: boolean; kind: VoiceKind }
  | { type: 'prescience'; target: Faction; element: PlanElement }
  | { type: 'foretold'; faction: Faction; element: PlanElement; answer: { value: PlanValue } | null }
  | { type: 'planLocked' | 'planUnlocked'; faction: Faction }
  | { type: 'planSeen' | 'planRevealed'; faction: Faction; plan: Plan }
  | { type: 'traitorCalled'; faction: Faction; leader: Leader }
  | { type: 'battleResolved'; report: BattleReport }
  | { type: 'leaderDied'; leader: Disc }
  | { type: 'kwisatzAwakened' }
  | { type: 'captured' | 'captiveKilled' | 'captiveReturned'; owner: Faction; leader: Leader | null }
  | { type: 'asked'; asker: Faction; target: Faction; question: Question }
  | { type: 'answered'; faction: Faction; question: Question; yes: boolean }
  | { type: 'blocked'; faction: Faction; advantage: Advantage }
  | { type: 'blockUsed'; advantage: Advantage }
  | { type: 'karamaOffered'; faction: Faction; to: Faction; card: Card }
  | { type: 'planExposed' | 'shipmentStopped'; target: Faction }
  | { type: 'cardsTaken' | 'cardsGivenBack'; target: Faction; count: number; cards: Card[] | null }
  | { type: 'dealOffered' | 'dealAccepted' | 'dealEnding' | 'dealEnded'; deal: Deal }
  | { type: 'gameOver'; victory: Victory };

export type EventOf<Type extends Event['type']> = Event & { type: Type };
