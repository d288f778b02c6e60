import type { ReactNode } from 'react';
import { classes, Target } from 'turnhall/kit';
import { MAP, nameOf, TERRITORIES } from '../../rules/map.ts';
import type { Board, Side } from '../../rules/types.ts';
import { describeTerritory, percent } from '../../words.ts';
import type { Command } from '../command.ts';
import { REGIONS } from './geometry.ts';

const KIND_NOTES = {
  base: 'Whoever loses their base loses the game.',
  fort: 'A fort earns one unit here and one at the base each turn.',
  plain: '',
};

interface PlacesProps {
  board: Board;
  /** Null while this viewer cannot move. */
  command: Command | null;
  side: Side;
}

function labelOf(id: number, { board, command }: PlacesProps): string {
  const order = command?.orders.get(id);
  const place = describeTerritory(board, id);
  if (!order) return command?.stacks.has(id) ? `Stack at ${place}` : place;
  if (order.chance === null) return `March to ${place}`;
  return `${order === command?.aimed ? 'Confirm the attack on' : 'Attack'} ${place}, ${percent(order.chance)} to win`;
}

function noteOn(id: number, { board, command, side }: PlacesProps): string {
  let reason = '';
  if (command && command.picked !== null) reason = `It is out of reach from ${nameOf(command.picked)}.`;
  else if (command && board.owners[id] === side && board.units[id] === 1) reason = 'A lone unit must stay where it is.';
  return [`${describeTerritory(board, id)}.`, reason, KIND_NOTES[MAP[id].kind]].filter(Boolean).join(' ');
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
