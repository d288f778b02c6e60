import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, Switch } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import type { Placing } from '../board/placing.ts';
import { offered, type Table } from '../table.ts';
import { t } from '../text.ts';
import { BuildMenu } from './BuildMenu.tsx';
import { Victims } from './Seven.tsx';

interface TurnProps {
  table: Table;
  seat: Seat;
  placing: Placing;
  onTrade: (() => void) | null;
  autoPass: AutoPass;
}

export interface AutoPass {
  on: boolean;
  set(on: boolean): void;
}

/** Passes a special build slot in which nothing can be bought. It is off at first, as a quick pass hints at a hand. */
export function useAutoPass({ view, choices, decisions, pending, act }: Table): AutoPass {
  const [on, set] = useState(false);
  const passed = useRef<string>(undefined);
  // The view that leaves me nothing to buy can arrive while my last purchase is still pending.
  const idle = on && pending === null && view.phase === 'specialBuild' && choices?.actions.length === 1;
  const slot = idle ? decisions[0]?.id : undefined;
  useEffect(() => {
    if (slot === undefined || slot === passed.current) return;
    passed.current = slot;
    act({ type: 'endTurn' });
  }, [slot, act]);
  return { on, set };
}

/** Shown in place of the buttons while there is none to press. */
function IdleHint({ table, placing, autoPass }: TurnProps): ReactNode {
  const { options, players } = table.view;
  if (placing.spots.length > 0) return <p className="th-hint">{t('turn.pickPlace')}</p>;
  if (options.specialBuild && players.length > 4)
    return <Switch label={t('turn.autoPass')} checked={autoPass.on} onChange={autoPass.set} />;
  return <p className="th-hint">{t('turn.target', { points: options.victoryPoints })}</p>;
}

function Moves(props: TurnProps): ReactNode {
  const { table, placing, onTrade } = props;
  const { view, act, pending } = table;
  const { chosen } = placing;
  if (chosen)
    return (
      <>
        <Button onClick={placing.cancel}>{t('turn.cancel')}</Button>
        <Button tone="primary" icon="check" onClick={() => placing.pick(chosen)}>
          {t(`turn.placeHere.${chosen.piece}`)}
        </Button>
      </>
    );
  const [roll] = offered(table, 'rollDice');
  const [end] = offered(table, 'endTurn');
  const idle = !roll && !end && view.phase !== 'rob';
  return (
    <>
      <Victims table={table} />
      {onTrade && (
        <Button icon="again" data-spot="trade" onClick={onTrade}>
          {t('turn.trade')}
        </Button>
      )}
      {roll && (
        <Button tone="primary" data-spot="roll" busy={pending !== null} onClick={() => act(roll)}>
          {t('turn.roll')}
        </Button>
      )}
      {end && (
        <Button
          tone={view.phase === 'main' || view.phase === 'specialBuild' ? 'primary' : 'plain'}
          busy={pending !== null}
          onClick={() => act(end)}
        >
          {view.phase === 'specialBuild' ? t('turn.finishBuilding') : t('turn.end')}
        </Button>
      )}
      {idle && <IdleHint {...props} />}
    </>
  );
}

/** The cost card and the buttons of an ordinary turn. It keeps its height between turns, so the board stays still. */
export function Turn(props: TurnProps): ReactNode {
  const { table, seat, placing } = props;
  return (
    <div className="catan-panel">
      <BuildMenu table={table} seat={seat} placing={placing} />
      <div className="catan-buttons">
        <Moves {...props} />
      </div>
    </div>
  );
}
