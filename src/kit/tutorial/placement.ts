export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Size = Pick<Box, 'width' | 'height'>;

const GAP = 14;
const MARGIN = 8;
/** Just clear of the prompt bar. */
const TOP = 58;

function within(value: number, most: number): number {
  return Math.max(MARGIN, Math.min(most - MARGIN, value));
}

/** Where a card goes: under its spot, else over it, else beside it, and always on the screen. */
export function placeCard(spot: Box | null, card: Size, screen: Size): { x: number; y: number } {
  const room = { x: screen.width - card.width, y: screen.height - card.height };
  // On a phone a card beside its spot would hide much of the board, so it lies over the players' strip if it can.
  const narrow = room.x < card.width / 2;
  if (narrow && (!spot || spot.y >= TOP + card.height)) return { x: room.x / 2, y: TOP };
  if (!spot) return { x: within(room.x / 2, room.x), y: within(room.y / 4, room.y) };

  const x = within(spot.x + (spot.width - card.width) / 2, room.x);
  const y = within(spot.y + (spot.height - card.height) / 2, room.y);
  const places = [
    { x, y: spot.y + spot.height + GAP },
    { x, y: spot.y - card.height - GAP },
    { x: spot.x + spot.width + GAP, y },
    { x: spot.x - card.width - GAP, y },
  ];
  return (
    places.find((place) => place.x === within(place.x, room.x) && place.y === within(place.y, room.y)) ?? {
      x,
      y: within(room.y, room.y),
    }
  );
}
