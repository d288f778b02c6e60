import { type ReactNode, useState } from 'react';
import {
  Button,
  Dialog,
  HoldToShow,
  plainText,
  type ScreenProps,
  TableLayout,
  useCompact,
  useEventQueue,
  useMusic,
} from 'turnhall/kit';
import type { Phrase } from 'turnhall/sdk';
import { isLastChance } from '../rules/state.ts';
import type { Avalon, Event } from '../rules/types.ts';
import { msg } from '../text.ts';
import { Actions } from './Actions.tsx';
import { Board } from './Board.tsx';
import { CardBack, MyRole, RoleList } from './cards.tsx';
import { decided, QuestDetails, VoteHistory } from './History.tsx';
import { usePicks } from './picks.ts';
import { durationOf, viewDuring } from './reveal-timing.ts';
import { MUSIC, useEventSounds } from './sounds.ts';
import { t } from './text.ts';

const BACKDROP = 'radial-gradient(at 50% 48%, #4a2f22, #21161c 58%, #110d16)';
const RECENT_PROPOSALS = 6;

/** The usual prompt would give the outcome away. */
const SUSPENSE: Partial<Record<Event['type'], Phrase>> = {
  votesShown: msg('suspense.votes'),
  questEnded: msg('suspense.quest'),
  named: msg('suspense.assassin'),
};

/** Long lists of names overflow the prompt bar, and the board shows them anyway. */
function shortPrompt({ view, choices }: ScreenProps<Avalon>, roomy: boolean): string | null {
  if (view.ending) return t(`ending.${view.ending}.sentence`);
  if (roomy || choices?.type !== 'vote') return null;
  return t('prompt.voteShort', { quest: view.quest, lastChance: isLastChance(view) });
}

export function Screen(props: ScreenProps<Avalon>): ReactNode {
  const { view, events, choices, decisions, waiting, place, tv } = props;
  const queue = useEventQueue(events, durationOf);
  const picks = usePicks(choices, decisions[0]?.id);
  const [open, setOpen] = useState<number | 'votes' | 'roles' | null>(null);
  const roomy = !useCompact() || tv;
  useEventSounds(events, queue);
  useMusic(MUSIC);

  const shown = viewDuring(view, queue.current);
  const proposals = decided(shown).slice(0, queue.current?.type === 'votesShown' ? -1 : undefined);
  const close = (): void => setOpen(null);

  return (
    <>
      <TableLayout
        className="av-table"
        backdrop={BACKDROP}
        untold={events.length - queue.index}
        prompt={queue.current ? plainText(SUSPENSE[queue.current.type] ?? '') || undefined : shortPrompt(props, roomy)}
        board={
          <Board
            view={view}
            queue={queue}
            picks={picks}
            place={place}
            over={props.result !== null}
            awaited={waiting.map(({ seat }) => seat)}
            onOpenQuest={setOpen}
          />
        }
        players={roomy && <VoteHistory view={shown} proposals={proposals.slice(-RECENT_PROPOSALS)} />}
        mine={
          <>
            {view.me && (
              <HoldToShow label={t('screen.hold')} className="av-hold" cover={<CardBack />}>
                <MyRole view={view} me={view.me} />
              </HoldToShow>
            )}
            <Button tone="quiet" className="av-lookup" onClick={() => setOpen('votes')}>
              {t('screen.votes')}
            </Button>
            <Button tone="quiet" className="av-lookup" onClick={() => setOpen('roles')}>
              {t('screen.roles')}
            </Button>
          </>
        }
        actions={<Actions {...props} picks={picks} />}
      />
      {typeof open === 'number' && <QuestDetails view={shown} quest={open} onClose={close} />}
      {open === 'votes' && (
        <Dialog title={t('history.title')} onClose={close}>
          <VoteHistory view={shown} proposals={proposals} />
        </Dialog>
      )}
      {open === 'roles' && (
        <Dialog title={t('screen.rolesTitle')} onClose={close}>
          <RoleList roles={view.rolesInPlay} />
        </Dialog>
      )}
    </>
  );
}
