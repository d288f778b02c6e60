import { type Location, TERRITORIES } from '../../data/index.ts';
import type { Ask, View } from '../../types/index.ts';
import type { Point } from '../geometry/geometry.ts';
import { anchorOf } from './anchors.ts';
import { EDGE } from './detail.ts';
import type { Picking } from './picking.ts';

export type Focus = Point & { zoom: number };

const WHOLE_PLANET: Focus = { x: 0, y: 0, zoom: 1 };
const MARGIN = 130;
const CLOSEST = 2.4;
const LIFT = 60;

/** The places that the open decision is about, if it has settled on any: those picked, those asked about, or the battlefield. */
export function subjectOf(view: View, ask: Ask | null | undefined, picking: Picking | null): readonly Location[] {
  if (picking) return picking.selected ?? [];
  if (ask && 'at' in ask) return [ask.at];
  const territory = ask && 'territory' in ask ? ask.territory : view.battle?.territory;
  return territory ? TERRITORIES[territory].locations : [];
}

function frameOf(places: readonly Location[]): Focus | null {
  if (places.length === 0) return null;
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const values = places.map((at) => anchorOf(at)[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: most - least + 2 * MARGIN };
  });
  const zoom = Math.min(CLOSEST, (2 * EDGE) / Math.max(across.span, down.span));
  return zoom > 1.2 ? { x: across.middle, y: down.middle, zoom } : null;
}

/**
 * Where a small screen looks. It takes in all the lit places if they lie together. If they are all over the planet,
 * a pick brings the camera in to check it, because sectors are narrower than a finger.
 */
export function focusOf(subject: readonly Location[], picking: Picking | null): Focus {
  const lit = picking ? frameOf([...picking.places, ...(picking.from ?? [])]) : null;
  // Several picks are still being gathered from places that a close view would hide.
  const gathering = picking !== null && subject.length > 1;
  const close = gathering ? null : frameOf(subject);
  // A form may rise over the foot of the map, so its subject is kept above the middle.
  return lit ?? (close ? { ...close, y: close.y + LIFT } : WHOLE_PLANET);
}
