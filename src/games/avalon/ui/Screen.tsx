import { type ReactNode, useState } from 'react';
import {
  Button,
  Dialog,
  HoldToShow,
  type ScreenProps,
  TableLayout,
  useCompact,
  useFrame,
  useMusic,
} from 'turnhall/kit';
import { isLastChance } from '../rules/state.ts';
import type { Avalon, Event } from '../rules/types.ts';
import { Actions } from './Actions.tsx';
import { Board } from './Board.tsx';
import { CardBack, MyRole, RoleList } from './cards.tsx';
import { decided, QuestDetails, VoteHistory } from './History.tsx';
import { MATERIAL } from './material.ts';
import { isOpening, NightActions, NightSky } from './Night.tsx';
import { useNotes } from './notes.ts';
import { usePicks } from './picks.ts';
import { Story } from './Story.tsx';
import { MUSIC, useVerdictSound } from './sounds.ts';
import { t } from './text.ts';

const BACKDROP = 'radial-gradient(at 50% 48%, #4a2f22, #21161c 58%, #110d16)';
const RECENT_PROPOSALS = 6;

const SUSPENSE: Partial<Record<Event['type'], 'votes' | 'quest' | 'loyalty' | 'hunt' | 'assassin'>> = {
  votesShown: 'votes',
  questEnded: 'quest',
  loyaltyTurned: 'loyalty',
  assassinRose: 'hunt',
  named: 'assassin',
};

/** Long lists of names overflow the prompt bar, and the board shows them anyway. */
function shortPrompt({ view, choices }: ScreenProps<Avalon>, roomy: boolean): string | null {
  if (view.ending) return t(`ending.${view.ending}.sentence`);
  if (roomy || choices?.type !== 'vote') return null;
  return t('prompt.voteShort', { quest: view.quest, lastChance: isLastChance(view) });
}

export function Screen(props: ScreenProps<Avalon>): ReactNode {
  const { view, seat, events, choices, decisions, waiting, result, place, tv } = props;
  const { playing } = useFrame<Avalon>();
  const picks = usePicks(choices, decisions[0]?.id);
  const notes = useNotes(props.matchId, seat);
  const [open, setOpen] = useState<number | 'votes' | 'roles' | null>(null);
  const roomy = !useCompact() || tv;
  useVerdictSound(events, playing);
  useMusic(MUSIC);

  const suspense = playing && SUSPENSE[playing.event.type];
  const proposals = decided(view);
  const close = (): void => setOpen(null);
  const table = { className: 'av-table', backdrop: BACKDROP, material: MATERIAL };

  if (view.me && notes && !notes.awake && !result && isOpening(view))
    return (
      <TableLayout
        {...table}
        prompt={t('night.prompt')}
        board={<NightSky />}
        actions={<NightActions key={seat} view={view} me={view.me} onWake={notes.wake} />}
      />
    );

  return (
    <>
      <TableLayout
        {...table}
        prompt={suspense ? t(`suspense.${suspense}`) : shortPrompt(props, roomy)}
        board={
          <Board
            view={view}
            playing={playing}
            picks={picks}
            notes={notes}
            place={place}
            over={result !== null}
            awaited={suspense ? [] : waiting.map((decision) => decision.seat)}
            onOpenQuest={setOpen}
          />
        }
        players={roomy && <VoteHistory view={view} proposals={proposals.slice(-RECENT_PROPOSALS)} />}
        story={view.roles && <Story view={view} tv={tv} />}
        mine={
          <>
            {view.me && !view.roles && (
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
        actions={!result && <Actions {...props} picks={picks} revealing={Boolean(suspense)} />}
      />
      {typeof open === 'number' && <QuestDetails view={view} quest={open} onClose={close} />}
      {open === 'votes' && (
        <Dialog title={t('history.title')} onClose={close}>
          <VoteHistory view={view} proposals={proposals} />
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
