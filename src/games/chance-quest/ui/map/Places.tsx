import type { ReactNode } from 'react';
import { classes, plainText, Target } from 'turnhall/kit';
import { MAP, nameOf, TERRITORIES } from '../../rules/map.ts';
import type { Board, Side } from '../../rules/types.ts';
import { describeTerritory, percent } from '../../words.ts';
import type { Command } from '../command.ts';
import { t } from '../text.ts';
import { REGIONS } from './geometry.ts';

interface PlacesProps {
  board: Board;
  /** Null while this viewer cannot move. */
  command: Command | null;
  side: Side;
}

function labelOf(id: number, { board, command }: PlacesProps): string {
  const order = command?.orders.get(id);
  const place = describeTerritory(board, id);
  if (!order) return command?.stacks.has(id) ? t('place.stack', { place }) : plainText(place);
  if (order.chance === null) return t('place.march', { place });
  return t('place.attack', { aimed: order === command?.aimed, place, chance: percent(order.chance) });
}

function noteOn(id: number, { board, command, side }: PlacesProps): string {
  let reason = '';
  if (command && command.picked !== null) reason = t('note.outOfReach', { territory: nameOf(command.picked) });
  else if (command && board.owners[id] === side && board.units[id] === 1) reason = t('note.loneUnit');
  const { kind } = MAP[id];
  const holding = t('note.holding', { place: describeTerritory(board, id) });
  return [holding, reason, kind !== 'plain' && t(`note.${kind}`)].filter(Boolean).join(' ');
}

/** Each territory as something to tap: a stack to pick, a place to go, or a note on why it is neither. */
export function Places(props: PlacesProps): ReactNode {
  const { command } = props;
  return TERRITORIES.map((id) => {
    const order = command?.orders.get(id);
    const usable = command && (order || command.stacks.has(id));
    return (
      <Target
        key={id}
        data-spot={classes(`territory-${id}`, command?.stacks.has(id) && 'stack')}
        className={classes(
          'cq-place',
          props.board.owners[id] !== null && 'is-held',
          order && order.steps.length > 1 && 'is-distant',
        )}
        label={labelOf(id, props)}
        shape={REGIONS[id].outline}
        onPick={usable ? () => command.tap(id) : null}
        selected={command?.picked === id || command?.aimed?.to === id}
        glow={command?.picked === null || (order !== undefined && !command?.aimed)}
        unavailable={!usable && noteOn(id, props)}
      />
    );
  });
}
