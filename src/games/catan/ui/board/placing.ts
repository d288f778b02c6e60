import { plainText, useTouch } from 'turnhall/kit';
import { GEOMETRY } from '../../rules/components/geometry.ts';
import { PIECES, type Piece } from '../../rules/components/names.ts';
import type { Action } from '../../rules/directives/actions.ts';
import { legalSpots, type Placement } from '../../rules/directives/coordinates.ts';
import { words } from '../../words/index.ts';
import { type Table, useStateFor } from '../table.ts';

export interface Spot extends Placement {
  key: string;
  label: string;
  action: Action;
}

/** Putting a piece on the board. */
export interface Placing {
  spots: Spot[];
  /** The kind of piece picked from the build menu. Without one, all that can be paid for glow. */
  piece: Piece | null;
  narrow(piece: Piece | null): void;
  /** The place where a first tap previews the piece. */
  chosen: Spot | null;
  pick(spot: Spot): void;
  cancel(): void;
}

export function usePlacing({ view, choices, act }: Table): Placing {
  const touch = useTouch();
  const step = `${view.turn} ${view.mover} ${view.phase}`;
  const [wanted, narrow] = useStateFor<Piece | null>(step, null);
  const [chosenKey, choose] = useStateFor<string | null>(step, null);

  const legal = legalSpots(GEOMETRY[view.size], choices);
  const piece = wanted && legal[wanted].size > 0 ? wanted : null;
  const kinds: Placement['piece'][] = piece ? [piece] : legal.robber.size > 0 ? ['robber'] : [...PIECES];
  const spots = kinds.flatMap((kind) =>
    [...legal[kind]].map(([at, action]) => ({
      piece: kind,
      at,
      key: `${kind} ${at}`,
      label: plainText(words.action(action, view)),
      action,
    })),
  );
  const cancel = (): void => {
    choose(null);
    narrow(null);
  };

  return {
    spots,
    piece,
    chosen: spots.find(({ key }) => key === chosenKey) ?? null,
    cancel,
    narrow(next) {
      choose(null);
      narrow(next);
    },
    async pick(spot) {
      if (touch && spot.key !== chosenKey) choose(spot.key);
      else if (await act(spot.action)) cancel();
    },
  };
}
