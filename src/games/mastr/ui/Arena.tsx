import type { ReactNode } from 'react';
import { Counter, classes, Emblem, PlayerName, plainText, SeatExtra } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { BATTLE_BONUS, rivalOf } from '../rules/numbers.ts';
import type { DuelView, Skirmish } from '../rules/types.ts';
import { tally, whyWon } from '../words.ts';
import type { ShownBattle } from './animation.ts';
import { DuelCard } from './DuelCard.tsx';
import { type PartyEditor, PartyPlace } from './PartyEditor.tsx';
import { t } from './text.ts';

const LANES = [0, 1, 2];

interface ArenaProps {
  /** A resignation or a vote ends a duel in mid-battle. */
  over: boolean;
  view: DuelView;
  /** The seat whose party stands in the lower row. */
  near: Seat;
  /** Without a battle to show, the arena holds the parties for the next one. */
  showing: ShownBattle | null;
  editor: PartyEditor | null;
  /** A phone has no player panels, so the score and the clock stand by each name. */
  scored: boolean;
}

function skirmishAt(showing: ShownBattle | null, place: number): Skirmish | null {
  return showing && place < showing.revealed ? showing.battle.skirmishes[place] : null;
}

function Fighter({
  view,
  showing,
  seat,
  place,
  own,
}: ArenaProps & { seat: Seat; place: number; own: boolean }): ReactNode {
  const skirmish = skirmishAt(showing, place);
  const fought = showing?.battle.skirmishes[place].cards[seat];
  const card = fought ? (skirmish || own ? fought : null) : (view.parties[seat]?.[place] ?? null);
  return (
    <div className={classes('mastr-place', skirmish && (skirmish.winner === seat ? 'is-winner' : 'is-loser'))}>
      {showing || view.committed[seat] ? (
        <DuelCard key={showing?.number ?? view.battles.length + 1} card={card} explained />
      ) : (
        <Emblem seat={seat} />
      )}
      {skirmish?.winner === seat && (
        <b className="mastr-point" aria-hidden="true">
          +1
        </b>
      )}
    </div>
  );
}

function Verdict({ skirmish }: { skirmish: Skirmish | null }): ReactNode {
  if (!skirmish)
    return (
      <svg className="mastr-swords" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 3l4 1 11 12-2 2L4 7zM21 3l-4 1L6 16l2 2L20 7zM14 20l6-6M10 20l-6-6M17 17l4 4M7 17l-4 4" />
      </svg>
    );
  const { rule, feat } = whyWon(skirmish);
  return (
    <p className="mastr-verdict">
      <b>{plainText(rule)}</b>
      <span>{plainText(feat)}</span>
    </p>
  );
}

function Side({ view, showing, seat, over, scored }: ArenaProps & { seat: Seat }): ReactNode {
  const won = showing?.decided && showing.battle.winner === seat;
  return (
    <div
      className={classes('mastr-side', won && 'is-winner')}
      data-player={scored || undefined}
      data-anchor={`side-${seat}`}
    >
      {scored && (
        <b className="mastr-score">
          <Counter value={view.scores[seat]} />
        </b>
      )}
      <PlayerName seat={seat} />
      {scored && <SeatExtra seat={seat} />}
      {won && (
        <span>
          {t('side.won', { battle: showing.number, tally: tally(showing.battle.points, seat), bonus: BATTLE_BONUS })}
        </span>
      )}
      {!showing && !over && <span>{t(view.committed[seat] ? 'side.committed' : 'side.choosing')}</span>}
    </div>
  );
}

/** Three lanes, in which first meets first, second meets second and third meets third. */
export function Arena(props: ArenaProps): ReactNode {
  const { view, near, showing, editor } = props;
  const far = rivalOf(near);
  return (
    <div className="mastr-arena">
      <Side {...props} seat={far} />
      <ol aria-label={t('arena.label')} data-spot="party">
        {LANES.map((place) => (
          <li key={place} className="mastr-lane" data-lane={place}>
            <Fighter {...props} seat={far} place={place} own={view.hands[far] !== null} />
            <div className="mastr-between">
              <Verdict skirmish={skirmishAt(showing, place)} />
            </div>
            {editor && !showing ? (
              <PartyPlace place={place} {...editor} />
            ) : (
              <Fighter {...props} seat={near} place={place} own={view.hands[near] !== null} />
            )}
          </li>
        ))}
      </ol>
      <Side {...props} seat={near} />
    </div>
  );
}
