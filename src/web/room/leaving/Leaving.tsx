import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { t } from '../../../i18n/translate.ts';
import { Button, Dialog } from '../../../kit/index.ts';
import { useRoom } from '../context/context.ts';
import { costOfClosingPage, leaveOptions, playsAlone } from './leave-options.ts';

/** The ways out of a running match. What cannot be undone is explained first. */
export function Leaving({ seat }: { seat: Seat }): ReactNode {
  const { scene, send } = useRoom();
  const { table } = scene;
  const [chosen, setChosen] = useState<string | null>(null);
  const ways = leaveOptions(table, seat);
  // Looked up afresh: once the last player has moved, an open "Abort" must close, and not resign.
  const asked = ways.find((way) => way.kind === chosen);
  const voted = table.votesToEnd.includes(seat);
  const alone = playsAlone(table, seat);
  const close = (): void => setChosen(null);
  return (
    <div className="th-stack">
      <p className="th-hint">
        {costOfClosingPage(table)}
        {!alone && ` ${t('leaving.voteHint')}`}
      </p>
      {!alone && (
        <Button onClick={() => send({ type: 'voteToEnd', agree: !voted })}>
          {voted ? t('leaving.withdrawVote') : t('leaving.voteToEnd')}
        </Button>
      )}
      {ways.map((way) => (
        <Button key={way.kind} onClick={() => setChosen(way.kind)}>
          {t(`leaving.${way.kind}.open`)}
        </Button>
      ))}
      {asked && (
        <Dialog
          title={t(`leaving.${asked.kind}.title`)}
          onClose={close}
          footer={
            <>
              <Button onClick={close}>{t('leaving.keepPlaying')}</Button>
              <Button tone="danger" onClick={async () => (await send(asked.command)) && close()}>
                {t(`leaving.${asked.kind}.action`)}
              </Button>
            </>
          }
        >
          <p>{asked.effect}</p>
        </Dialog>
      )}
    </div>
  );
}
