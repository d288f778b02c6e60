import { type ReactNode, useEffectEvent, useLayoutEffect } from 'react';
import {
  Answers,
  Counter,
  PlayerName,
  PlayerPanel,
  type ScreenProps,
  TableLayout,
  useFrame,
  useMusic,
} from 'turnhall/kit';
import { landOf, recruitsOf } from '../rules/board.ts';
import { nameOf } from '../rules/map.ts';
import type { Board, Moved, Quest, QuestEvent, Side } from '../rules/types.ts';
import { popsUp } from './animation.ts';
import { BattlePopup, isAttack } from './Battle.tsx';
import { Actions, Outlook } from './Dock.tsx';
import { MapKey } from './help.tsx';
import { CampaignMap } from './map/CampaignMap.tsx';
import { MATERIAL } from './material.ts';
import { MARCH } from './music.ts';
import { RecruitSum } from './Recruits.tsx';
import { Story } from './Story.tsx';
import { type Selection, useSelection } from './selection.ts';
import { rich, t } from './text.ts';

const OAK_TABLE =
  'repeating-linear-gradient(92deg, #0000 0 11px, #00000012 12px 14px, #0000 15px 37px, #ffffff08 38px 41px), radial-gradient(at 40% 40%, #6b4a2e, #33210f)';

/** This turn’s moves, or the last turn’s until the first of them is made. */
function trailOf(events: readonly QuestEvent[]): Moved[] {
  const start = events.findLastIndex((event, index) => event.type === 'turnBegan' && index < events.length - 1);
  return events.slice(start + 1).filter((event) => event.type === 'moved');
}

/** `replayed` is the event that holds the screen back, if one does. */
function promptOf(replayed: QuestEvent | null, selection: Selection | null): ReactNode {
  const player = replayed && <PlayerName seat={replayed.seat} />;
  if (player && isAttack(replayed)) return rich('prompt.attacks', { player, territory: nameOf(replayed.to) });
  if (player) return rich(replayed.type === 'moved' ? 'prompt.marching' : 'prompt.recruits', { player });
  if (selection?.aimed) return t('prompt.confirm', { territory: nameOf(selection.aimed.to) });
  return selection?.picked ? t('prompt.whereTo', { territory: nameOf(selection.picked) }) : null;
}

function SidePanel({ board, side }: { board: Board; side: Side }): ReactNode {
  const { territories, forts, atBase } = recruitsOf(board, side);
  const units = landOf(board, side).reduce((sum, id) => sum + board.units[id], 0);
  return (
    <PlayerPanel seat={side} className="cq-side-panel">
      <span>{rich('panel.land', { land: <Counter value={territories} /> })}</span>
      <span>{rich('panel.units', { units, shown: <Counter value={units} /> })}</span>
      <span>{t('panel.income', { units: atBase + forts.length })}</span>
    </PlayerPanel>
  );
}

export function Screen(screen: ScreenProps<Quest>): ReactNode {
  const { view, events, choices } = screen;
  const { playing, behind, skip } = useFrame<Quest>();
  const current = playing?.event ?? null;
  const popup = playing && popsUp(playing.event, screen);
  const ownSelection = useSelection(screen);
  const selection = choices && !behind ? ownSelection : null;
  useMusic(screen.result ? null : MARCH);

  const onKey = useEffectEvent(({ key, target }: KeyboardEvent) => {
    const typing = target instanceof Element && target.matches(':read-write');
    if (key !== 'Escape' || typing || document.querySelector('dialog[open]')) return;
    if (behind) skip();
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
        view={view}
        playing={playing}
        selection={selection}
        trail={trailOf(events)}
        pointedAt={Number(screen.place)}
      />
      <p className="cq-round">{t('screen.round', { round: view.round, last: view.options.maxRounds })}</p>
      {popup && isAttack(current) && <BattlePopup key={playing.index} attack={current} ms={playing.ms} />}
      {popup && current?.type === 'recruited' && (
        <section className="cq-popup is-notice" aria-label={t('recruits.label')} data-popup>
          <h2>{t('recruits.gained', { units: current.atBase + current.forts.length })}</h2>
          <RecruitSum recruits={current} />
        </section>
      )}
    </>
  );
  const dock = { screen, selection };
  return (
    <TableLayout
      className="cq-table"
      dock="beside"
      backdrop={OAK_TABLE}
      material={MATERIAL}
      story={<Story {...screen} />}
      prompt={promptOf(behind ? current : null, selection)}
      board={board}
      players={([0, 1] as const).map((side) => <SidePanel key={side} board={view} side={side} />)}
      mine={
        !screen.result && (
          <>
            <MapKey />
            <Outlook {...dock} />
          </>
        )
      }
      actions={
        !screen.result && (
          <Answers>
            <Actions {...dock} />
          </Answers>
        )
      }
    />
  );
}
