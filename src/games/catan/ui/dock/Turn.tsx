import type { ReactNode } from 'react';
import { Button } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import type { Placing } from '../board/placing.ts';
import { Dice } from '../panels/Dice.tsx';
import { offered, type Table } from '../table.ts';
import { t } from '../text.ts';
import { BuildMenu } from './BuildMenu.tsx';
import { Buttons } from './Buttons.tsx';
import { Victims } from './Seven.tsx';

interface TurnProps {
  table: Table;
  seat: Seat;
  placing: Placing;
  onTrade: (() => void) | null;
}

function Moves({ table, placing, onTrade }: TurnProps): ReactNode {
  const { view, act, pending } = table;
  const { chosen } = placing;
  if (chosen)
    return (
      <>
        <Button aria-keyshortcuts="Escape" onClick={placing.cancel}>
          {t('turn.cancel')}
        </Button>
        <Button tone="primary" onClick={() => placing.pick(chosen)}>
          {t(`turn.placeHere.${chosen.piece}`)}
        </Button>
      </>
    );
  const [roll] = offered(table, 'rollDice');
  const [end] = offered(table, 'endTurn');
  return (
    <>
      {onTrade && (
        <Button data-spot="trade" aria-keyshortcuts="T" onClick={onTrade}>
          {t('turn.trade')}
        </Button>
      )}
      {roll && (
        <Button tone="primary" data-spot="roll" aria-keyshortcuts="R" busy={pending !== null} onClick={() => act(roll)}>
          {t('turn.roll')}
        </Button>
      )}
      {end && (
        <Button
          tone={view.phase === 'main' || view.phase === 'specialBuild' ? 'primary' : 'plain'}
          aria-keyshortcuts="E"
          busy={pending !== null}
          onClick={() => act(end)}
        >
          {view.phase === 'specialBuild' ? t('turn.finishBuilding') : t('turn.end')}
        </Button>
      )}
      {!roll && !end && (
        <p className="th-hint">
          {placing.spots.length > 0 ? t('turn.pickPlace') : t('turn.target', { points: view.options.victoryPoints })}
        </p>
      )}
    </>
  );
}

/** The cost card, the dice and the buttons of an ordinary turn. It keeps its height, so the board stays still. */
export function Turn(props: TurnProps): ReactNode {
  const { table, seat, placing } = props;
  const robbing = offered(table, 'robbPlayer').length > 0;
  // With a loose turn order, the theft may be left for something else.
  const onlyRobbing = robbing && offered(table, 'endTurn').length === 0;
  return (
    <div className="catan-panel">
      {robbing && <Victims table={table} />}
      {!onlyRobbing && (
        <>
          <BuildMenu table={table} seat={seat} placing={placing} />
          <Buttons className="catan-turn">
            <Dice view={table.view} />
            <Moves {...props} />
          </Buttons>
        </>
      )}
    </div>
  );
}
