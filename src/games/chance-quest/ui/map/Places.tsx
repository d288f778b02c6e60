import type { ReactNode } from 'react';
import { classes, plainText, Target } from 'turnhall/kit';
import { MAP, nameOf, TERRITORIES } from '../../rules/map.ts';
import type { Board, Side } from '../../rules/types.ts';
import { describeTerritory, percent } from '../../words.ts';
import type { Selection } from '../selection.ts';
import { t } from '../text.ts';
import { REGIONS } from './geometry.ts';

interface PlacesProps {
  board: Board;
  /** Null while this viewer cannot move. */
  selection: Selection | null;
  side: Side;
}

function labelOf(id: number, { board, selection }: PlacesProps): string {
  const order = selection?.orders.get(id);
  const place = describeTerritory(board, id);
  if (!order) return selection?.stacks.has(id) ? t('place.stack', { place }) : plainText(place);
  if (order.chance === null) return t('place.march', { place });
  return t('place.attack', { aimed: order === selection?.aimed, place, chance: percent(order.chance) });
}

function noteOn(id: number, { board, selection, side }: PlacesProps): string {
  let reason = '';
  if (selection && selection.picked !== null) reason = t('note.outOfReach', { territory: nameOf(selection.picked) });
  else if (selection && board.owners[id] === side && board.units[id] === 1) reason = t('note.loneUnit');
  const { kind } = MAP[id];
  const holding = t('note.holding', { place: describeTerritory(board, id) });
  return [holding, reason, kind !== 'plain' && t(`note.${kind}`)].filter(Boolean).join(' ');
}

/** Each territory as something to tap: a stack to pick, a place to go, or a note on why it is neither. */
export function Places(props: PlacesProps): ReactNode {
  const { selection } = props;
  return TERRITORIES.map((id) => {
    const order = selection?.orders.get(id);
    const usable = selection && (order || selection.stacks.has(id));
    return (
      <Target
        key={id}
        data-spot={classes(`territory-${id}`, selection?.stacks.has(id) && 'stack')}
        className={classes(
          'cq-place',
          props.board.owners[id] !== null && 'is-held',
          order && order.steps.length > 1 && 'is-distant',
        )}
        label={labelOf(id, props)}
        shape={REGIONS[id].outline}
        onPick={usable ? () => selection.tap(id) : null}
        selected={selection?.picked === id || selection?.aimed?.to === id}
        glow={selection?.picked === null || (order !== undefined && !selection?.aimed)}
        unavailable={!usable && noteOn(id, props)}
      />
    );
  });
}
