import { type ReactNode, useState } from 'react';
import {
  Button,
  Dialog,
  HoldToShow,
  type ScreenProps,
  TableLayout,
  useCompact,
  useEventQueue,
  useMusic,
} from 'turnhall/kit';
import { isLastChance } from '../rules/state.ts';
import type { Avalon, Event } from '../rules/types.ts';
import { ENDINGS } from '../words.ts';
import { Actions } from './Actions.tsx';
import { Board } from './Board.tsx';
import { CardBack, MyRole, RoleList } from './cards.tsx';
import { decided, QuestDetails, VoteHistory } from './History.tsx';
import { usePicks } from './picks.ts';
import { AIR, useEventSounds } from './sounds.ts';
import { durationOf, viewDuring } from './suspense.ts';

const HALL = 'radial-gradient(at 50% 48%, #4a2f22, #21161c 58%, #110d16)';
const RECENT_PROPOSALS = 6;

/** The usual prompt would give the outcome away. */
const SUSPENSE: Partial<Record<Event['type'], string>> = {
  votesShown: 'The votes are in…',
  questEnded: 'The quest cards are turned…',
  named: 'The assassin strikes…',
};

/** Long lists of names overflow the prompt bar, and the board shows them anyway. */
function shortPrompt({ view, choices }: ScreenProps<Avalon>, roomy: boolean): string | null {
  if (view.ending) return ENDINGS[view.ending];
  if (roomy || choices?.type !== 'vote') return null;
  return `Send the marked team on quest ${view.quest}?${isLastChance(view) ? ' If not, evil wins.' : ''}`;
}

export function Screen(props: ScreenProps<Avalon>): ReactNode {
  const { view, events, choices, decisions, waiting, place, tv } = props;
  const queue = useEventQueue(events, durationOf);
  const picks = usePicks(choices, decisions[0]?.id);
  const [open, setOpen] = useState<number | 'votes' | 'roles' | null>(null);
  const roomy = !useCompact() || tv;
  useEventSounds(events, queue);
  useMusic(AIR);

  const shown = viewDuring(view, queue.current);
  const proposals = decided(shown).slice(0, queue.current?.type === 'votesShown' ? -1 : undefined);
  const close = (): void => setOpen(null);

  return (
    <>
      <TableLayout
        className="av-table"
        backdrop={HALL}
        untold={events.length - queue.index}
        prompt={queue.current ? SUSPENSE[queue.current.type] : shortPrompt(props, roomy)}
        board={
          <Board
            {...{ view, queue, picks, place }}
            over={props.result !== null}
            awaited={waiting.map(({ seat }) => seat)}
            onOpenQuest={setOpen}
          />
        }
        players={roomy && <VoteHistory view={shown} proposals={proposals.slice(-RECENT_PROPOSALS)} />}
        mine={
          <>
            {view.me && (
              <HoldToShow label="Hold to see your role" className="av-hold" cover={<CardBack />}>
                <MyRole view={view} me={view.me} />
              </HoldToShow>
            )}
            <Button tone="quiet" className="av-lookup" onClick={() => setOpen('votes')}>
              Votes
            </Button>
            <Button tone="quiet" className="av-lookup" onClick={() => setOpen('roles')}>
              Roles
            </Button>
          </>
        }
        actions={<Actions {...props} picks={picks} />}
      />
      {typeof open === 'number' && <QuestDetails view={shown} quest={open} onClose={close} />}
      {open === 'votes' && (
        <Dialog title="Teams and votes" onClose={close}>
          <VoteHistory view={shown} proposals={proposals} />
        </Dialog>
      )}
      {open === 'roles' && (
        <Dialog title="Roles at this table" onClose={close}>
          <RoleList roles={view.rolesInPlay} />
        </Dialog>
      )}
    </>
  );
}
