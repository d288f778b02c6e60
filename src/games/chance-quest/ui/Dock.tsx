import { type ReactNode, useState } from 'react';
import { Button, type ScreenProps } from 'turnhall/kit';
import { isFortified, recruitsOf } from '../rules/board.ts';
import { nameOf } from '../rules/map.ts';
import { MOVES_PER_TURN } from '../rules/numbers.ts';
import type { Quest, View } from '../rules/types.ts';
import { percent } from '../words.ts';
import { BattleReport, isAttack } from './Battle.tsx';
import type { Order } from './orders.ts';
import type { Playback } from './playback.ts';
import { RecruitSum } from './Recruits.tsx';
import type { Selection } from './selection.ts';
import { rich, t } from './text.ts';

/** The allowance of moves is only mentioned once it is nearly spent. */
const FEW_MOVES = 15;

interface DockProps {
  screen: ScreenProps<Quest>;
  playback: Playback;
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
export function Outlook({ screen: { seat, view, result }, playback, selection }: DockProps): ReactNode {
  if (seat === null || result) return null;
  if (selection?.aimed) return <Odds order={selection.aimed} view={view} />;
  const movesLeft = MOVES_PER_TURN - view.movesMade;
  return (
    <div className="cq-outlook" data-spot="recruits">
      <h2>
        {selection && movesLeft <= FEW_MOVES ? t('recruits.afterMoves', { moves: movesLeft }) : t('recruits.atEnd')}
      </h2>
      <RecruitSum recruits={recruitsOf(playback.board, seat === 0 ? 0 : 1)} />
    </div>
  );
}

export function Actions({ screen, playback, selection }: DockProps): ReactNode {
  const [reviewing, setReviewing] = useState(false);
  const attacks = screen.events.slice(0, playback.index).filter(isAttack);
  const busy = screen.pending !== null;

  if (selection?.aimed) {
    return (
      <>
        <Button key="back" onClick={selection.back}>
          {t('button.holdBack')}
        </Button>
        <Button key="attack" tone="danger" data-spot="attack" busy={busy} onClick={selection.attack}>
          {t('button.attack')}
        </Button>
      </>
    );
  }
  return (
    <>
      {attacks.length > 0 && <Button onClick={() => setReviewing(true)}>{t('button.review')}</Button>}
      {reviewing && attacks.length > 0 && <BattleReport attacks={attacks} onClose={() => setReviewing(false)} />}
      {playback.replaying && screen.choices && (
        <Button icon="skip" onClick={playback.skip}>
          {t('button.skipAhead')}
        </Button>
      )}
      {screen.seat !== null && !screen.result && !(playback.replaying && screen.choices) && (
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
