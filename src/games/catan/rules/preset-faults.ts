// Why a preset cannot be used. Each function yields its faults, and only the first is ever asked for.
import type { Setup } from 'turnhall/sdk';
import type { Catan } from '../types.ts';
import { rightfulHolder } from './awards.ts';
import { BOXES, without } from './box.ts';
import { emptyState } from './empty-state.ts';
import { edgeAt, type Geometry, geometryFor, hexAt, NOWHERE, vertexAt } from './geometry.ts';
import { islandOf } from './island.ts';
import { COLOURS, DEV_CARDS, PIECE_LIMITS, RESOURCES } from './names.ts';
import type { Position, Preset } from './preset-schema.ts';
import type { Refusal } from './refusals.ts';
import { stagePosition } from './staging.ts';

type Faults = Generator<string>;

function* boardFaults(geometry: Geometry, { tiles, numbers, harbours, robber }: Preset): Faults {
  const box = BOXES[geometry.size];
  const lists = [
    ['tiles', tiles, box.tiles.length],
    ['numbers', numbers, box.tiles.length],
    ['harbours', harbours, box.harbours.length],
  ] as const;
  for (const [name, list, length] of lists) {
    if (list && list.length !== length) yield `"${name}" needs ${length} entries, not ${list.length}`;
  }
  if (robber && hexAt(geometry, ...robber) === NOWHERE) yield `the robber's hex [${robber}] is off the board`;
  if (!tiles) {
    if (numbers) yield '"numbers" needs "tiles"';
    return;
  }
  if (!numbers && without(box.tiles, tiles).length > 0) yield 'without "numbers", "tiles" must be the standard mix';
  if (!robber && !tiles.includes('desert')) yield 'a board with no desert needs "robber"';
  for (const [hex, number] of numbers?.entries() ?? []) {
    const fits = tiles[hex] === 'desert' ? number === 0 : number >= 2 && number <= 12 && number !== 7;
    if (!fits) yield `hex ${hex} is ${tiles[hex]} and cannot have the number ${number}`;
  }
}

function* pieceFaults(geometry: Geometry, { players }: Position): Faults {
  const buildings = new Set<number>();
  const edges = new Set<number>();
  for (const [seat, { settlements, cities, roads }] of players.entries()) {
    const counts = [
      ['settlement', settlements],
      ['city', cities],
      ['road', roads],
    ] as const;
    for (const [piece, { length }] of counts) {
      if (length > PIECE_LIMITS[piece]) yield `${COLOURS[seat]} has only ${PIECE_LIMITS[piece]} ${piece} pieces`;
    }
    for (const at of [...settlements, ...cities]) {
      const vertex = vertexAt(geometry, ...at);
      if (vertex === NOWHERE) yield `(${at}) is not a vertex of the board`;
      if (buildings.has(vertex)) yield `(${at}) is used twice`;
      if (geometry.vertices[vertex].neighbours.some((next) => buildings.has(next)))
        yield `(${at}) breaks the distance rule`;
      buildings.add(vertex);
    }
    for (const at of roads) {
      const edge = edgeAt(geometry, ...at);
      if (edge === NOWHERE) yield `[${at}] is not an edge of the board`;
      if (edges.has(edge)) yield `the edge [${at}] is used twice`;
      edges.add(edge);
    }
  }
}

function* cardFaults(geometry: Geometry, { devDeck = [], position }: Preset): Faults {
  const { stock, deck } = BOXES[geometry.size];
  const players = position?.players ?? [];
  for (const resource of RESOURCES) {
    const held = players.reduce((sum, { hand }) => sum + (hand[resource] ?? 0), 0);
    if (held > stock) yield `the hands hold ${held} ${resource}, and there are only ${stock}`;
  }
  const unplayed = [...devDeck, ...players.flatMap((player) => [...player.devCards, ...player.newDevCards])];
  for (const card of DEV_CARDS) {
    const played = card === 'knight' ? players.reduce((sum, { knights }) => sum + knights, 0) : 0;
    const used = played + unplayed.filter((other) => other === card).length;
    const limit = deck.filter((other) => other === card).length;
    if (used > limit) yield `it uses ${used} "${card}" cards, and there are only ${limit}`;
  }
}

function* positionFaults({ seats, options }: Setup<Catan>, position: Position): Faults {
  if (position.players.length !== seats) yield `"players" needs ${seats} entries, not ${position.players.length}`;
  for (const field of ['turn', 'longestRoad', 'largestArmy'] as const) {
    if ((position[field] ?? 0) >= seats) yield `"${field}" must be a seat from 0 to ${seats - 1}`;
  }
  if (position.players.some(({ newDevCards }, seat) => newDevCards.length > 0 && seat !== position.turn)) {
    yield 'only the active seat can have "newDevCards"';
  }
  const geometry = geometryFor(seats);
  yield* pieceFaults(geometry, position);

  // Awards do not depend on the island, so any will do.
  const { tiles, harbours } = BOXES[geometry.size];
  const state = emptyState(
    seats,
    options,
    islandOf(
      tiles,
      tiles.map(() => 0),
      harbours,
    ),
  );
  stagePosition(state, position, null);
  for (const award of ['longestRoad', 'largestArmy'] as const) {
    if (rightfulHolder(state, award) !== state[award])
      yield `the holder of "${award}" is below the minimum or behind another player`;
  }
}

function* presetFaults(setup: Setup<Catan>): Faults {
  const { preset, seats } = setup;
  yield* boardFaults(geometryFor(seats), preset);
  if (preset.devDeck || preset.position) yield* cardFaults(geometryFor(seats), preset);
  if (preset.position) yield* positionFaults(setup, preset.position);
}

export function checkSetup(setup: Setup<Catan>): Refusal | undefined {
  if (setup.options.headToHead && setup.seats !== 2) return { code: 'headToHeadNeedsTwo', seats: setup.seats };
  const [fault] = presetFaults(setup);
  if (fault) return { code: 'badPreset', fault };
}
