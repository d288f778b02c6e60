// What a seat knows of traitors, on its own side and the other.
import { type Commander, type Faction, strengthOf } from '../../data/index.ts';
import type { Mind } from '../mind.ts';
import type { Stakes } from './planner.ts';

/** The traitors that a faction is known to be able to call. */
export function traitorsOf(mind: Mind, faction: Faction): Commander[] {
  const callers: Faction[] = mind.player(faction).ally === 'harkonnen' ? [faction, 'harkonnen'] : [faction];
  return callers.flatMap((caller) => {
    const { traitors, traitorsShown } = mind.player(caller);
    return traitors ?? traitorsShown;
  });
}

/** The leaders who have faced a faction, and whom it did not call. */
function provenAgainst({ events }: Mind, foe: Faction): Commander[] {
  return events.flatMap((event) => {
    if (event.type !== 'battleResolved' || !event.report.sides.some(({ faction }) => faction === foe)) return [];
    return event.report.sides.flatMap(({ faction, plan, betrayedTo }) =>
      faction !== foe && plan.leader && !plan.kwisatz && betrayedTo.length === 0 ? [plan.leader] : [],
    );
  });
}

export function treasonAgainst(mind: Mind, faction: Faction, foe: Faction): Stakes['treason'] {
  const called = traitorsOf(mind, foe);
  const { traitors, traitorsDealt } = mind.player(faction);
  const loyal: Commander[] = [
    ...(traitorsDealt ?? traitors ?? []),
    ...mind.view.players.flatMap(({ traitorsShown }) => traitorsShown),
  ];
  if (mind.style.readsFoes && foe !== mind.me) loyal.push(...provenAgainst(mind, foe));
  const { ally, traitorsShown } = mind.player(foe);
  const harkonnen = foe === 'harkonnen' || ally === 'harkonnen' ? 0.14 : 0;
  const picked = foe !== 'harkonnen' && traitorsShown.length === 0;
  return (leader) => {
    if (leader === null || leader === 'cheap-hero') return 0;
    if (called.includes(leader)) return 1;
    if (loyal.includes(leader)) return 0;
    // Whoever keeps one traitor of four keeps a strong one.
    return harkonnen + (picked ? 0.003 * strengthOf(leader) ** 2 : 0);
  };
}
