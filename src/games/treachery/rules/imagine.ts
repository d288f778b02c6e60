// A random state that agrees with one viewer's knowledge.
import type { Random, Seat } from 'turnhall/sdk';
import {
  BG,
  type Card,
  type Faction,
  LEADERS,
  LEADERS_OF,
  type Leader,
  SPICE_DECK,
  type SpiceCard,
  TREACHERY_DECK,
} from '../data/index.ts';
import type { Event, Frame, PlayerView, State, View } from '../types/index.ts';
import { cardsOf, planParts } from './battle/sides.ts';
import { canCall, traitorCallers } from './battle/traitors.ts';
import { isFact } from './cards/truthtrance.ts';
import { copyBoard, copyFrame, copyOpenPlayer } from './copy.ts';
import { karamaCards } from './karama.ts';
import { knownCards, spiceByLog } from './knowledge.ts';
import { remove, without } from './lists.ts';
import { DEFAULT_AID, DEFAULT_ORDERS, newPlayer, newState } from './new-state.ts';
import { FORCE_PRICE } from './phases/revival.ts';
import { TRAITORS_DEALT, withStandIns } from './phases/setup.ts';
import { STORM_CARDS, usesStormDeck } from './phases/storm.ts';
import { othersOf, plays } from './players.ts';
import { atomsOf, evaluate } from './questions.ts';
import { randomPlan } from './random/answers.ts';
import { mannerOf } from './rulebook.ts';
import { freeSpice, setAside, stake } from './spice.ts';

const TRIES = 30;

function isPending(view: View, kind: Frame['step']['kind']): Frame | undefined {
  return view.steps.find(({ step }) => step.kind === kind);
}

/** The least spice that what the viewer sees of a player calls for. */
function leastSpice(view: View, { faction, aid, plan }: PlayerView): number {
  const granted = Math.max(aid?.allowance ?? 0, FORCE_PRICE * (aid?.extraRevivals ?? 0));
  return setAside(view, faction) + Math.max(granted, plan?.support ?? 0);
}

function imaginePlayers(game: State, view: View, events: readonly Event[]): void {
  const counted = spiceByLog(events);
  for (const faction of game.factions.slice(game.seated)) game.players[faction] = newPlayer(faction, game.options);
  for (const seen of view.players) {
    game.players[seen.faction] = Object.assign(copyOpenPlayer(seen), {
      spice: seen.spice ?? Math.max(counted[seen.faction], leastSpice(view, seen)),
      hand: [...(seen.hand ?? [])],
      traitors: seen.traitors ?? seen.traitorsShown,
      traitorsDealt: seen.traitorsDealt ?? [],
      stormDial: seen.stormDial,
      plan: seen.plan,
      callsTraitor: seen.callsTraitor ?? false,
      aid: seen.aid ?? DEFAULT_AID,
      orders: seen.orders ?? DEFAULT_ORDERS,
      optionalTaken: seen.optionalTaken ?? 0,
    });
  }
}

/** The cards that a hidden hand must hold, the surest first. */
function cardsSeenIn(view: View, { faction, plan }: PlayerView, remembered: readonly Card[]): Card[] {
  const kept =
    isPending(view, 'settle')?.number && view.lastBattle?.winner === faction
      ? view.lastBattle.sides.find((side) => side.faction === faction)
      : null;
  const onTable = [
    ...(plan ? cardsOf(plan) : []),
    ...(kept ? without<Card>(cardsOf(kept.plan), ['cheap-hero']) : []),
    ...(faction === 'harkonnen' ? (view.taken ?? []) : []),
    ...(view.shipping?.karamaOffers ?? []).filter(({ from }) => from === faction).map(({ card }) => card),
  ];
  return [...onTable, ...without(remembered, onTable)];
}

function imagineCards(game: State, view: View, events: readonly Event[], random: Random): void {
  const shown = [
    ...view.discards,
    ...view.players.flatMap(({ hand }) => hand ?? []),
    ...(view.auctionCard ? [view.auctionCard] : []),
  ];
  const unseen = random.shuffle(without(TREACHERY_DECK, shown));
  if (
    view.deckSize +
      view.rowSize +
      view.discards.length +
      view.players.reduce((sum, { handSize }) => sum + handSize, 0) <
    TREACHERY_DECK.length
  )
    remove(unseen, 'family-atomics');
  const known = knownCards(events);
  const hidden = view.players.filter(({ hand }) => hand === null);
  for (const seen of hidden) {
    const { hand } = game.players[seen.faction];
    const wanted = cardsSeenIn(view, seen, known[seen.faction]);
    // A bid that its maker's spice cannot cover must be backed by a Karama.
    const bid = view.auction?.bid;
    if (
      bid?.faction === seen.faction &&
      !seen.ally &&
      bid.amount > freeSpice(game, seen.faction) &&
      !wanted.includes('karama')
    )
      wanted.push('karama');
    for (const card of wanted) if (hand.length < seen.handSize && remove(unseen, card)) hand.push(card);
  }
  for (const { faction, handSize } of hidden) {
    const { hand } = game.players[faction];
    hand.push(...unseen.splice(0, handSize - hand.length));
  }
  game.row = view.auctionCard ? [view.auctionCard] : [];
  game.row.push(...unseen.splice(0, view.rowSize - game.row.length));
  game.deck = unseen;
  const swap = isPending(view, 'giveBack')?.step;
  if (swap?.kind === 'giveBack') game.taken = view.taken ?? game.players.harkonnen.hand.slice(-swap.count);
}

function imagineSpiceDeck(game: State, view: View, random: Random): void {
  const top = view.nextSpiceCard ? [view.nextSpiceCard] : [];
  const aside: SpiceCard[] = Array(view.wormsSetAside).fill('worm');
  game.spiceDeck = [...top, ...random.shuffle(without(SPICE_DECK, [...top, ...aside, ...view.spiceDiscards.flat()]))];
}

function imagineTraitors(game: State, view: View, random: Random): void {
  const picking = isPending(view, 'pickTraitor');
  const seen = view.players.flatMap(({ traitors, traitorsDealt, traitorsShown }) => [
    ...(traitors ?? traitorsShown),
    ...(traitorsDealt ?? []),
  ]);
  const unseen = random.shuffle(
    game.factions.flatMap((faction) => LEADERS_OF[faction]).filter((leader) => !seen.includes(leader)),
  );
  if (game.seated < game.seats) return;
  if (picking?.number === 0) {
    game.traitorDeck = unseen;
    return;
  }
  for (const { faction, traitors, traitorsShown, traitorsDealt } of view.players) {
    if (traitorsDealt) continue;
    const sure = traitors ?? traitorsShown;
    const dealt = [...sure, ...unseen.splice(0, TRAITORS_DEALT - sure.length)];
    const kept = faction === 'harkonnen' ? TRAITORS_DEALT : Number(!picking?.waiting.includes(faction));
    game.players[faction].traitorsDealt = dealt;
    game.players[faction].traitors = traitors ?? dealt.slice(0, Math.max(kept, sure.length));
  }
}

function imaginePrediction(game: State, view: View, random: Random): void {
  if (!plays(game, BG) || game.seated < game.seats || isPending(view, 'predict')) return;
  const known =
    view.me === BG || view.players.some(({ faction, aid }) => faction === BG && aid?.show.includes('prediction'));
  game.prediction = known
    ? view.prediction
    : { faction: random.pick(othersOf(game, BG)), turn: 1 + random.int(game.options.turns) };
}

/** Traitors and the prediction never change, so every Truthtrance about them still holds. They are drawn until it does. */
function imagineLoyalties(game: State, view: View, events: readonly Event[], random: Random): void {
  const lasting = ({ ask }: { ask: string }): boolean => ask.startsWith('hasTraitor') || ask.startsWith('predicted');
  const answers = events.flatMap((event) =>
    event.type === 'answered' && atomsOf(event.question).every(lasting) ? [event] : [],
  );
  for (let attempt = 0; attempt < TRIES; attempt++) {
    imagineTraitors(game, view, random);
    imaginePrediction(game, view, random);
    if (
      answers.every(({ faction, question, yes }) => evaluate(question, (atom) => isFact(game, faction, atom)) === yes)
    )
      return;
  }
}

function imagineCaptives(game: State, view: View, random: Random): void {
  const spoken: (string | number | null | undefined)[] = view.captives.map(({ leader }) => leader);
  // A leader whom the Harkonnen are seen to field must be one of their captives.
  const fielded = [
    view.players.find(({ faction }) => faction === 'harkonnen')?.plan?.leader,
    view.battle?.prescience?.faction === 'harkonnen' ? view.foreseen?.value : null,
  ];
  for (const { owner, leader, killed, shown } of view.captives) {
    const free = LEADERS_OF[owner].filter((other) => !view.leaders[other].dead && !spoken.includes(other));
    const atHome = [view.players.find(({ faction }) => faction === owner)?.plan?.leader];
    const likely = free.filter((other) => (killed ? !fielded.includes(other) : true) && !atHome.includes(other));
    const guess: Leader =
      leader ?? likely.find((other) => fielded.includes(other)) ?? random.pick(likely.length > 0 ? likely : free);
    spoken.push(guess);
    game.captives.push({ owner: LEADERS[guess].faction, leader: guess, killed, shown });
  }
}

function imagineBacking(game: State, view: View): void {
  const bid = game.auction?.bid;
  if (!bid) return;
  const bidder = game.players[bid.faction];
  game.backing = view.backing ?? { fromAlly: 0, karama: null };
  const short = stake(game, bid.faction) - freeSpice(game, bid.faction);
  if (bid.faction === view.me || short <= 0) return;
  const [karama] = game.backing.fromAlly === 0 ? karamaCards(game, bid.faction) : [];
  const ally = view.backing ? null : bidder.ally;
  if (ally && freeSpice(game, ally) >= short) game.backing = { fromAlly: short, karama: null };
  else if (karama) game.backing = { fromAlly: 0, karama };
  else if (view.players.some(({ faction, spice }) => faction === bid.faction && spice === null)) bidder.spice += short;
}

function imagineStorm(game: State, view: View, random: Random): void {
  const dialling = isPending(view, 'dialStorm');
  const drawn = game.phase !== 'setup' && !isPending(view, 'stormCard');
  if (usesStormDeck(game) && drawn) game.stormCard = view.nextStormCard ?? 1 + random.int(STORM_CARDS);
  for (const faction of dialling ? without(game.wheelHolders, dialling.waiting) : []) {
    game.players[faction].stormDial ??= game.turn === 1 ? random.int(21) : 1 + random.int(3);
  }
}

function imaginePlans(game: State, view: View, random: Random): void {
  const { battle } = game;
  const promise = battle?.promises.find(({ kind }) => kind === 'prescience');
  game.foreseen = view.foreseen;
  if (
    battle?.prescience &&
    promise &&
    !view.foreseen &&
    (battle.stage !== 'revealed' || game.players[promise.faction].plan) &&
    battle.stage !== 'settled'
  ) {
    const earlier = { ...game, battle: { ...battle, promises: battle.promises.filter((other) => other !== promise) } };
    const plan = game.players[promise.faction].plan ?? randomPlan(planParts(earlier, promise.faction), random);
    game.foreseen = { value: plan[battle.prescience.element] };
  }
  for (const { faction, planLocked, plan } of view.players) {
    if (planLocked && !plan) game.players[faction].plan = randomPlan(planParts(game, faction), random);
  }
}

/** Where a step hides who is undecided, somebody must be. */
function imagineUndecided(game: State, view: View, random: Random): void {
  for (const frame of game.steps) {
    if (frame.number === 0 || !mannerOf(frame.step)) continue;
    const calling = frame.step.kind === 'callTraitor';
    const others = (calling ? traitorCallers(game) : game.factions).filter(
      (faction): faction is Faction => faction !== view.me,
    );
    frame.waiting.push(...others.filter(() => random.int(2) === 0));
    if (frame.waiting.length === 0) frame.waiting.push(random.pick(others));
    for (const faction of calling ? without(others, frame.waiting) : [])
      game.players[faction].callsTraitor = canCall(game, faction);
  }
}

export function imagine(view: View, events: readonly Event[], _seat: Seat | null, random: Random): State {
  const factions = withStandIns(
    view.players.map(({ faction }) => faction),
    view.seats,
  );
  const game = Object.assign(newState(view.options, view.rulings, factions), copyBoard(view));
  game.seated = view.players.length;
  game.steps = view.steps.map(copyFrame);
  imaginePlayers(game, view, events);
  imagineCards(game, view, events, random);
  imagineSpiceDeck(game, view, random);
  imagineLoyalties(game, view, events, random);
  imagineCaptives(game, view, random);
  imagineBacking(game, view);
  imagineStorm(game, view, random);
  imaginePlans(game, view, random);
  imagineUndecided(game, view, random);
  return game;
}
