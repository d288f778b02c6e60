import { type ReactNode, useEffectEvent, useLayoutEffect } from 'react';
import { PlayerName, PlayerPanel, type ScreenProps, TableLayout, useMusic } from 'turnhall/kit';
import { landOf, recruitsOf } from '../rules/board.ts';
import { nameOf } from '../rules/map.ts';
import type { Moved, Quest, QuestEvent, Side } from '../rules/types.ts';
import { BattlePopup, isAttack } from './Battle.tsx';
import { Actions, Outlook } from './Dock.tsx';
import { MapKey } from './help.tsx';
import { CampaignMap } from './map/CampaignMap.tsx';
import { MARCH } from './music.ts';
import { type Playback, usePlayback } from './playback.ts';
import { RecruitSum } from './Recruits.tsx';
import { type Selection, useSelection } from './selection.ts';
import { rich, t } from './text.ts';

const OAK_TABLE =
  'repeating-linear-gradient(92deg, #0000 0 11px, #00000012 12px 14px, #0000 15px 37px, #ffffff08 38px 41px), radial-gradient(at 40% 40%, #6b4a2e, #33210f)';

/** This turn’s moves, or the last turn’s until the first of them is made. */
function trailOf(events: readonly QuestEvent[]): Moved[] {
  const start = events.findLastIndex((event, index) => event.type === 'turnBegan' && index < events.length - 1);
  return events.slice(start + 1).filter((event) => event.type === 'moved');
}

function promptOf({ current, replaying }: Playback, selection: Selection | null): ReactNode {
  const player = current && <PlayerName seat={current.seat} />;
  if (player && isAttack(current)) return rich('prompt.attacks', { player, territory: nameOf(current.to) });
  if (player && replaying) return rich(current.type === 'moved' ? 'prompt.marching' : 'prompt.recruits', { player });
  if (selection?.aimed) return t('prompt.confirm', { territory: nameOf(selection.aimed.to) });
  return selection?.picked ? t('prompt.whereTo', { territory: nameOf(selection.picked) }) : null;
}

function SidePanel({ playback: { board, current }, side }: { playback: Playback; side: Side }): ReactNode {
  const marching = current?.type === 'moved' && current.seat === side ? current.units : 0;
  const { territories, forts, atBase } = recruitsOf(board, side);
  const units = landOf(board, side).reduce((sum, id) => sum + board.units[id], marching);
  return (
    <PlayerPanel seat={side} className="cq-side-panel">
      <span>{rich('panel.land', { land: territories })}</span>
      <span>{t('panel.units', { units })}</span>
      <span>{t('panel.income', { units: atBase + forts.length })}</span>
    </PlayerPanel>
  );
}

export function Screen(screen: ScreenProps<Quest>): ReactNode {
  const { view, events, choices } = screen;
  const playback = usePlayback(screen);
  const { current, index, popup } = playback;
  const ownSelection = useSelection(screen);
  const selection = choices && !playback.replaying ? ownSelection : null;
  useMusic(screen.result ? null : MARCH);

  const onKey = useEffectEvent(({ key, target }: KeyboardEvent) => {
    const typing = target instanceof Element && target.matches(':read-write');
    if (key !== 'Escape' || typing || document.querySelector('dialog[open]')) return;
    if (playback.replaying) playback.next();
    else selection?.back();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const board = (
    <>
      <CampaignMap
        playback={playback}
        selection={selection}
        side={view.toMove}
        trail={trailOf(events.slice(0, index))}
        pointedAt={Number(screen.place)}
      />
      <p className="cq-round">{t('screen.round', { round: view.round, last: view.options.maxRounds })}</p>
      {popup && isAttack(current) && (
        <BattlePopup key={index} attack={current} ms={playback.ms} onSkip={playback.next} />
      )}
      {popup && current?.type === 'recruited' && (
        <section className="cq-popup is-notice" aria-label={t('recruits.label')} data-popup>
          <h2>{t('recruits.gained', { units: current.atBase + current.forts.length })}</h2>
          <RecruitSum recruits={current} />
        </section>
      )}
    </>
  );
  const dock = { screen, playback, selection };
  return (
    <TableLayout
      className="cq-table"
      dock="beside"
      untold={playback.replaying ? events.length - index : 0}
      backdrop={OAK_TABLE}
      prompt={promptOf(playback, selection)}
      board={board}
      players={([0, 1] as const).map((side) => <SidePanel key={side} playback={playback} side={side} />)}
      mine={
        <>
          <MapKey />
          <Outlook {...dock} />
        </>
      }
      actions={<Actions {...dock} />}
    />
  );
}
