import type { ReactNode } from 'react';
import { Button, type ScreenProps } from 'turnhall/kit';
import { isFortified, recruitsOf } from '../rules/board.ts';
import { nameOf } from '../rules/map.ts';
import { MOVES_PER_TURN } from '../rules/numbers.ts';
import type { Quest, View } from '../rules/types.ts';
import { percent } from '../words.ts';
import { ReviewButton } from './Battle.tsx';
import type { Order } from './orders.ts';
import { RecruitSum } from './Recruits.tsx';
import type { Selection } from './selection.ts';
import { rich, t } from './text.ts';

/** The allowance of moves is only mentioned once it is nearly spent. */
const FEW_MOVES = 15;

interface DockProps {
  screen: ScreenProps<Quest>;
  selection: Selection | null;
}

function Odds({ order, view }: { order: Order; view: View }): ReactNode {
  const chance = order.chance ?? 1;
  const fortified = isFortified(view.options, order.to);
  return (
    <div className="cq-outlook" data-spot="odds">
      <h2>{t('odds.sides', { attackers: order.movers, defenders: view.units[order.to], fortified })}</h2>
      <p className="cq-chance">{rich('odds.chance', { chance: percent(chance), territory: nameOf(order.to) })}</p>
      <div className="cq-meter">
        <div style={{ width: `${chance * 100}%` }} />
      </div>
    </div>
  );
}

/** The odds of the aimed attack, or else the recruits that the player's land earns. */
export function Outlook({ screen: { seat, view }, selection }: DockProps): ReactNode {
  if (seat === null) return null;
  if (selection?.aimed) return <Odds order={selection.aimed} view={view} />;
  const movesLeft = MOVES_PER_TURN - view.movesMade;
  return (
    <div className="cq-outlook" data-spot="recruits">
      <h2>
        {selection && movesLeft <= FEW_MOVES ? t('recruits.afterMoves', { moves: movesLeft }) : t('recruits.atEnd')}
      </h2>
      <RecruitSum recruits={recruitsOf(view, seat === 0 ? 0 : 1)} />
    </div>
  );
}

/**
 * Two places that never move. "Attack" takes the first, so that a click which is meant to skip its battle,
 * and comes late, cannot end the turn.
 */
export function Actions({ screen, selection }: DockProps): ReactNode {
  const busy = screen.pending !== null;

  if (selection?.aimed) {
    return (
      <>
        <Button key="attack" tone="danger" data-spot="attack" busy={busy} onClick={selection.attack}>
          {t('button.attack')}
        </Button>
        <Button key="back" onClick={selection.back}>
          {t('button.holdBack')}
        </Button>
      </>
    );
  }
  return (
    <>
      <ReviewButton events={screen.events} />
      {screen.seat !== null && (
        <Button
          tone={selection?.stacks.size === 0 ? 'primary' : 'plain'}
          data-spot="end-turn"
          unavailable={!selection && t('button.notYourTurn')}
          busy={busy}
          onClick={() => screen.act({ type: 'endTurn' })}
        >
          {t('button.endTurn')}
        </Button>
      )}
    </>
  );
}
