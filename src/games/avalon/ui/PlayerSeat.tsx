import type { CSSProperties, ReactNode } from 'react';
import { classes, Icon, plainText, SeatExtra, useExplain, useSeat, useSlide } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { listOf } from 'turnhall/sdk';
import { switchedAt } from '../rules/quests.ts';
import { sideOfRole } from '../rules/roles.ts';
import type { Proposal, View } from '../rules/types.ts';
import { Glyph, type GlyphName } from './art/Glyph.tsx';
import { Portrait } from './art/Portrait.tsx';
import type { Mark, Notes } from './notes.ts';
import type { Picks } from './picks.ts';
import { t } from './text.ts';

const MARK_GLYPHS: Record<Mark, GlyphName> = { good: 'grail', evil: 'skull', merlin: 'hat' };

/** A token that lies by a seat. `slot` names its place around the medallion. */
interface Token {
  slot: 'crown' | 'team' | 'answer' | 'left' | 'right';
  glyph: GlyphName;
  look: string;
  words: string;
}

function answerToken(view: View, seat: Seat, proposal: Proposal | undefined): Token | null {
  if (view.done.includes(seat))
    return {
      slot: 'answer',
      glyph: 'knot',
      look: 'sealed',
      words: view.phase === 'vote' ? t('seat.voted') : t('seat.played'),
    };
  const vote = proposal?.votes?.[seat];
  if (vote === undefined) return null;
  return vote
    ? { slot: 'answer', glyph: 'yes', look: 'yes', words: t('seat.approved') }
    : { slot: 'answer', glyph: 'no', look: 'no', words: t('seat.rejected') };
}

function tokensOf(view: View, seat: Seat, proposal: Proposal | undefined, onTeam: boolean): Token[] {
  const questing = view.phase !== 'assassinate' && view.phase !== 'over';
  const tokens: (Token | false | null)[] = [
    questing && view.leader === seat && { slot: 'crown', glyph: 'crown', look: 'plain', words: t('seat.leader') },
    onTeam && { slot: 'team', glyph: 'shield', look: 'team', words: t('seat.onTeam') },
    answerToken(view, seat, proposal),
    questing && view.lady === seat && { slot: 'left', glyph: 'lake', look: 'lake', words: t('seat.lady') },
    onTeam && proposal?.bearer === seat && { slot: 'right', glyph: 'sword', look: 'steel', words: t('seat.excalibur') },
    !questing && view.assassin === seat && { slot: 'right', glyph: 'dagger', look: 'no', words: t('seat.assassin') },
    view.target === seat && { slot: 'left', glyph: 'skull', look: 'no', words: t('seat.named') },
  ];
  return tokens.filter((token) => token !== null && token !== false);
}

/** There is one crown and one Lady, and each slides on to its next holder. */
function SeatToken({ slot, glyph, look }: Token): ReactNode {
  const slide = useSlide(`av-${glyph}`);
  const passes = glyph === 'crown' || glyph === 'lake';
  return (
    <span
      ref={passes ? slide : undefined}
      className={classes(`av-token at-${slot} is-${look}`, !passes && 'is-stamped')}
    >
      <Glyph name={glyph} />
    </span>
  );
}

interface PlayerSeatProps {
  view: View;
  seat: Seat;
  /** The proposal whose votes and team are shown. */
  proposal: Proposal | undefined;
  onTeam: boolean;
  awaited: boolean;
  picks: Picks;
  notes: Notes | null;
  style: CSSProperties;
}

/** One place at the table: a medallion, its tokens and a name. */
export function PlayerSeat({ view, seat, proposal, onTeam, awaited, picks, notes, style }: PlayerSeatProps): ReactNode {
  const { name, colour, emblem, bot, away } = useSeat(seat);
  const mine = view.me?.seat === seat;
  const role = view.roles?.[seat];
  const side = role && sideOfRole(role, switchedAt(view, view.quest));
  const tokens = tokensOf(view, seat, proposal, onTeam);
  const markable = notes !== null && !mine && !role;
  const mark = markable ? notes.marks[seat] : undefined;
  const facts = [
    mine && t('seat.you'),
    bot && t('seat.bot'),
    away && t('seat.away'),
    role && t(`role.${role}.name`),
    side && t(`side.${side}`),
    ...tokens.map(({ words }) => words),
    awaited && t('seat.awaited'),
    mark && t('seat.marked', { mark }),
  ].filter((fact) => typeof fact === 'string');
  const label = plainText(listOf([name, ...facts], 'unit'));
  const pickable = picks.targets.includes(seat);
  const picked = picks.seats.includes(seat);
  const { triggers, bubble, show } = useExplain(pickable ? null : label);

  return (
    <div
      className={classes(
        'av-seat',
        pickable && 'is-pickable',
        picked && 'is-picked',
        onTeam && 'is-on-team',
        awaited && 'is-awaited',
        mine && 'is-me',
        away && 'is-away',
      )}
      data-player
      style={{ ...style, '--seat': colour } as CSSProperties}
    >
      <button
        type="button"
        aria-label={label}
        aria-pressed={pickable ? picked : undefined}
        data-spot={`seat-${seat}`}
        {...triggers}
        onClick={(event) => {
          if (pickable) picks.toggle(seat);
          else if (markable) notes.mark(seat);
          else show(event.currentTarget);
        }}
      >
        <span className="av-medallion" data-anchor={`medallion-${seat}`}>
          {role ? (
            <Portrait of={role} close />
          ) : (
            <svg viewBox="-8 -8 40 40" aria-hidden="true">
              <path d={emblem} />
            </svg>
          )}
        </span>
        {tokens.map((token) => (
          <SeatToken key={token.slot + token.glyph} {...token} />
        ))}
        <span className={classes('av-nameplate', mark && `is-marked-${mark}`)}>
          {mark ? <Glyph name={MARK_GLYPHS[mark]} /> : (away || bot) && <Icon name={away ? 'away' : 'bot'} />}
          <bdi>{name}</bdi>
        </span>
        {role && (
          <span className={`av-role-plate is-${side}`}>
            {t(role === 'servant' ? 'role.servant.short' : `role.${role}.name`)}
          </span>
        )}
      </button>
      <span className="av-seat-extra">
        <SeatExtra seat={seat} />
      </span>
      {bubble}
    </div>
  );
}
