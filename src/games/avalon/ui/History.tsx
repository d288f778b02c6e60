import type { ReactNode } from 'react';
import { classes, Dialog, Emblem, PhraseText, PlayerName, plainText, useSeat } from 'turnhall/kit';
import { listOf, type Seat, who } from 'turnhall/sdk';
import { allSeats } from '../rules/roles.ts';
import type { Proposal, QuestView, View } from '../rules/types.ts';
import { msg } from '../text.ts';
import { Glyph } from './art/Glyph.tsx';
import { QuestCard } from './cards.tsx';
import { loyaltyOf, questSummary } from './Tracks.tsx';
import { t } from './text.ts';

function Heading({ seat }: { seat: Seat }): ReactNode {
  const { name } = useSeat(seat);
  return (
    <th scope="col" title={name}>
      <bdi>{name}</bdi>
      <Emblem seat={seat} />
    </th>
  );
}

function Cell({ proposal: { team, leader, votes }, seat }: { proposal: Proposal; seat: Seat }): ReactNode {
  const vote = votes?.[seat];
  const onTeam = team.includes(seat);
  const words = [
    leader === seat && t('history.led'),
    onTeam && t('seat.onTeam'),
    vote !== undefined && t(vote ? 'seat.approved' : 'seat.rejected'),
  ].filter((word) => word !== false);
  return (
    <td>
      <span className={classes('av-cell', onTeam && 'is-on-team', vote === false && 'is-no')}>
        {vote !== undefined && <Glyph name={vote ? 'yes' : 'no'} />}
        {leader === seat && (
          <i>
            <Glyph name="crown" />
          </i>
        )}
        <span className="th-unseen">{plainText(listOf(words, 'unit'))}</span>
      </span>
    </td>
  );
}

function Outcome({ view, proposal }: { view: View; proposal: Proposal }): ReactNode {
  const quest = proposal.approved ? view.quests[proposal.quest - 1] : undefined;
  if (!quest) return proposal.approved ? t('history.sent') : t('history.notSent');
  return (
    <span
      className={classes('av-outcome', quest.succeeded ? 'is-good' : 'is-evil')}
      role="img"
      aria-label={questSummary(view, proposal.quest)}
    >
      <Glyph name={quest.succeeded ? 'grail' : 'skull'} />
      {quest.fails > 0 && quest.fails}
    </span>
  );
}

export function decided(view: View): Proposal[] {
  return view.proposals.filter(({ approved }) => approved !== null);
}

/** A row for each proposal and a column for each seat. */
export function VoteHistory({ view, proposals }: { view: View; proposals: readonly Proposal[] }): ReactNode {
  const seats = allSeats(view.seats);
  if (proposals.length === 0) return <p className="th-hint">{t('history.empty')}</p>;
  return (
    <div className="av-history">
      <table aria-label={t('history.title')}>
        <thead>
          <tr>
            <th scope="col">
              <bdi>{t('history.quest')}</bdi>
            </th>
            {seats.map((seat) => (
              <Heading key={seat} seat={seat} />
            ))}
            <th scope="col">
              <bdi>{t('history.result')}</bdi>
            </th>
          </tr>
        </thead>
        <tbody>
          {proposals.map((proposal) => (
            <tr key={view.proposals.indexOf(proposal)} className={classes(proposal.approved && 'is-sent')}>
              <th scope="row">{proposal.quest}</th>
              {seats.map((seat) => (
                <Cell key={seat} proposal={proposal} seat={seat} />
              ))}
              <td>
                <Outcome view={view} proposal={proposal} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="av-legend">
        <span>
          <span className="av-cell is-on-team" /> {t('history.team')}
        </span>
        <span>
          <Glyph name="crown" /> {t('seat.leader')}
        </span>
        <span>
          <Glyph name="yes" /> {t('seat.approved')}
        </span>
        <span>
          <Glyph name="no" /> {t('seat.rejected')}
        </span>
      </p>
    </div>
  );
}

/** Until the end, cards are shown as the table saw them: shuffled. The viewer's own must not show here. */
function PlayedCards({ quest: { team, cards, fails }, open }: { quest: QuestView; open: boolean }): ReactNode {
  return (
    <div className="av-played">
      {team.map((member, place) => {
        const success = open ? cards[place] === true : place < team.length - fails;
        return (
          <div key={member}>
            <QuestCard success={success} />
            {success ? t('card.success') : t('card.fail')}
            {open && <PlayerName seat={member} />}
          </div>
        );
      })}
    </div>
  );
}

export function QuestDetails({ view, quest, onClose }: { view: View; quest: number; onClose(): void }): ReactNode {
  const past = view.quests[quest - 1];
  const open = view.roles !== null;
  const examined = view.examinations.find((examination) => examination.quest === quest);
  const notes = [
    past && msg('details.team', { team: who(past.team), open }),
    past &&
      past.bearer !== null &&
      (past.turned === null
        ? msg('details.sheathed', { bearer: who(past.bearer) })
        : msg('details.turned', { bearer: who(past.bearer), target: who(past.turned) })),
    examined &&
      msg('details.lady', {
        holder: who(examined.holder),
        target: who(examined.target),
        saw: (open && examined.side) || 'hidden',
      }),
    loyaltyOf(view, quest)?.words,
  ];
  return (
    <Dialog title={t('quest.name', { quest })} onClose={onClose}>
      <div className="th-stack">
        <b>{questSummary(view, quest)}</b>
        {past && <PlayedCards quest={past} open={open} />}
        {[...notes.entries()].map(
          ([place, note]) =>
            note && (
              <p key={place}>
                <PhraseText text={note} />
              </p>
            ),
        )}
        <VoteHistory view={view} proposals={decided(view).filter((proposal) => proposal.quest === quest)} />
      </div>
    </Dialog>
  );
}
