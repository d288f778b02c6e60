import type { CSSProperties, ReactNode } from 'react';
import { classes, Explain, type Playing } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { teamSize } from '../rules/quests.ts';
import { allSeats, SIDES, sideOfRole } from '../rules/roles.ts';
import { winningSide } from '../rules/state.ts';
import type { Avalon, Phase, Proposal, View } from '../rules/types.ts';
import { Glyph, type GlyphName } from './art/Glyph.tsx';
import { Portrait } from './art/Portrait.tsx';
import { Candle, RoundTable } from './art/RoundTable.tsx';
import { countRoles, roleLabel } from './cards.tsx';
import { Flights } from './Flights.tsx';
import type { Notes } from './notes.ts';
import { PlayerSeat } from './PlayerSeat.tsx';
import type { Picks } from './picks.ts';
import { isReveal, Reveal, tally } from './Reveal.tsx';
import { rimAt, seatAt } from './seating.ts';
import { QuestTrack, RejectionTrack } from './Tracks.tsx';
import { t } from './text.ts';

const TEAM_PHASES: readonly Phase[] = ['giveExcalibur', 'vote', 'quest', 'useExcalibur'];

/** What the middle of the table says: a glyph, a title, and a note. */
function captionOf(view: View, picks: Picks, over: boolean): [GlyphName, string, string] {
  if (over && view.phase !== 'over') return ['shield', t('caption.over'), t('caption.endedEarly')];
  const last = view.proposals.at(-1);
  const size = teamSize(view.seats, view.quest);
  switch (view.phase) {
    case 'propose': {
      if (picks.targets.length > 0)
        return ['crown', t('caption.pick'), t('caption.picked', { count: picks.seats.length, size })];
      return [
        'crown',
        t('caption.propose'),
        last?.votes && !last.approved ? tally(last.votes, false) : t('caption.teamSize', { size }),
      ];
    }
    case 'giveExcalibur':
      return ['sword', t('caption.excalibur'), t('caption.bearer')];
    case 'vote':
      return ['shield', t('caption.vote'), t('caption.votesIn', { count: view.done.length, seats: view.seats })];
    case 'quest':
      return ['grail', t('caption.quest'), t('caption.cardsIn', { count: view.done.length, size })];
    case 'useExcalibur':
      return ['sword', t('caption.excalibur'), t('caption.turn')];
    case 'lady':
      return ['lake', t('caption.lady'), t('caption.loyalty')];
    case 'assassinate':
      return ['dagger', t('caption.assassinate'), t('caption.guess')];
    case 'over': {
      const ending = view.ending ?? 'threeFails';
      return winningSide(ending) === 'good'
        ? ['grail', t('caption.goodWins'), t(`ending.${ending}.note`)]
        : ['skull', t('caption.evilWins'), t(`ending.${ending}.note`)];
    }
  }
}

/** The last votes stay on the table until they could be mistaken for cards or for the next vote. */
function proposalOnShow(view: View): Proposal | undefined {
  const last = view.proposals.at(-1);
  if (!last || view.phase === 'vote' || view.phase === 'giveExcalibur') return last;
  if (view.phase === 'propose') return last.approved ? undefined : last;
  return TEAM_PHASES.includes(view.phase) ? { ...last, votes: view.done.length > 0 ? null : last.votes } : undefined;
}

function RolesInPlay({ view }: { view: View }): ReactNode {
  return SIDES.map((side) => {
    const roles = view.rolesInPlay.filter((role) => sideOfRole(role) === side);
    return (
      <div key={side} className={`av-roles-in-play is-${side}`}>
        <b>{t('side.count', { count: roles.length, side })}</b>
        {countRoles(roles).map(([role, count]) => (
          <Explain key={role} as="div" text={t(`role.${role}.text`)} focusable={false}>
            <Portrait of={role} close />
            {roleLabel(role, count)}
          </Explain>
        ))}
      </div>
    );
  });
}

interface BoardProps {
  view: View;
  playing: Playing<Avalon> | null;
  awaited: readonly Seat[];
  picks: Picks;
  notes: Notes | null;
  over: boolean;
  /** The `place` of the selected log line. */
  place: string | null;
  onOpenQuest(quest: number): void;
}

export function Board({ view, playing, awaited, picks, notes, over, place, onOpenQuest }: BoardProps): ReactNode {
  const reveal = playing && isReveal(playing.event) ? playing : null;
  const { seats } = view;
  const [kind, number] = place?.split('-') ?? [];
  const recalled = kind === 'proposal' ? view.proposals[Number(number)] : undefined;
  const proposal = recalled ?? proposalOnShow(view);
  const settledTeam = recalled || TEAM_PHASES.includes(view.phase) ? proposal?.team : undefined;
  const team = settledTeam ?? (view.phase === 'propose' ? picks.seats : []);
  const [glyph, title, note] = recalled?.votes
    ? (['shield', t('caption.earlier'), tally(recalled.votes, Boolean(recalled.approved))] as const)
    : captionOf(view, picks, over);

  return (
    <div
      className={classes(
        'av-board',
        seats > 7 && 'is-crowded',
        settledTeam && 'has-team',
        reveal && `is-revealing-${reveal.event.type}`,
      )}
      style={{ '--reveal': `${reveal?.ms ?? 0}ms` } as CSSProperties}
    >
      <div className="av-seating">
        <RoundTable seats={seats} />
        {allSeats(seats).map((step) => (
          <span key={step} className="av-candle" style={rimAt(step + 0.5, seats)}>
            <Candle />
          </span>
        ))}
        <p className="av-caption">
          <Glyph name={glyph} />
          <b>{title}</b>
          <span>{note}</span>
        </p>
        {allSeats(seats).map((seat) => (
          <PlayerSeat
            key={seat}
            view={view}
            seat={seat}
            proposal={proposal}
            picks={picks}
            notes={notes}
            onTeam={team.includes(seat)}
            awaited={awaited.includes(seat)}
            style={seatAt((seat - (view.me?.seat ?? 0) + seats) % seats, seats)}
          />
        ))}
        {reveal && <Reveal key={reveal.index} event={reveal.event} view={reveal.after} />}
      </div>
      <QuestTrack
        view={view}
        marked={kind === 'quest' ? Number(number) : (recalled?.quest ?? null)}
        onOpen={onOpenQuest}
      />
      <RejectionTrack view={view} />
      <RolesInPlay view={view} />
      {playing && <Flights key={playing.index} playing={playing} quest={view.quest} />}
    </div>
  );
}
