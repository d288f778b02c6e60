import { currentLocale } from 'turnhall/kit';
import { type Location, territoryOf } from '../../data/index.ts';
import type { Point } from '../geometry/geometry.ts';
import { t } from '../text.ts';
import { anchorOf } from './anchors.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function nearestTowards(from: Location, places: readonly Location[], way: Point): Location | undefined {
  const start = anchorOf(from);
  return places
    .map((at) => {
      const dx = anchorOf(at).x - start.x;
      const dy = anchorOf(at).y - start.y;
      return { at, ahead: dx * way.x + dy * way.y, aside: Math.abs(dx * way.y - dy * way.x) };
    })
    .filter(({ ahead }) => ahead > 0)
    .sort((a, b) => a.ahead + 2 * a.aside - (b.ahead + 2 * b.aside))[0]?.at;
}

/** Where a key leads: an arrow to the nearest place that way, a letter to the next place whose name starts with it. */
export function placeAfterKey(key: string, from: Location, places: readonly Location[]): Location | undefined {
  if (key in ARROWS) return nearestTowards(from, places, ARROWS[key]);
  if (!/^\p{L}$/u.test(key)) return undefined;
  const collator = new Intl.Collator(currentLocale(), { sensitivity: 'base' });
  const initialOf = (at: Location): string => t(`territory.${territoryOf(at)}`).replace(`${t('map.article')} `, '')[0];
  const after = places.indexOf(from) + 1;
  return [...places.slice(after), ...places.slice(0, after)].find((at) => collator.compare(initialOf(at), key) === 0);
}
