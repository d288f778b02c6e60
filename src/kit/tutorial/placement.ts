export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Size = Pick<Box, 'width' | 'height'>;

const GAP = 14;
const MARGIN = 8;

function within(value: number, most: number): number {
  return Math.max(MARGIN, Math.min(most - MARGIN, value));
}

/** Where a card goes: under its spot, else over it, else beside it, and always on the screen. */
export function placeCard(
  spot: Box | null,
  card: Size,
  screen: Size,
): { x: number; y: number } {
  const room = { x: screen.width - card.width, y: screen.height - card.height };
  if (!spot)
    return { x: within(room.x / 2, room.x), y: within(room.y / 4, room.y) };

  const x = within(spot.x + (spot.width - card.width) / 2, room.x);
  const y = within(spot.y + (spot.height - card.height) / 2, room.y);
  const places = [
    { x, y: spot.y + spot.height + GAP },
    { x, y: spot.y - card.height - GAP },
    { x: spot.x + spot.width + GAP, y },
    { x: spot.x - card.width - GAP, y },
  ];
  return (
    places.find(
      (place) =>
        place.x === within(place.x, room.x) &&
        place.y === within(place.y, room.y),
    ) ?? { x, y: within(room.y, room.y) }
  );
}
