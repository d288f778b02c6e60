import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { MatchFile } from '../../../engine/match-file.ts';
import { refusal } from '../../../engine/refused.ts';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { attempt } from '../../components/Toasts.tsx';
import { DiceCheck } from '../../dice-check/DiceCheck.tsx';
import { saveMatch } from '../../replay/match-files/download.ts';
import { openMatch } from '../../replay/match-files/opened-files.ts';
import { acceptMatch } from '../../replay/match-files/parse.ts';
import { useRoom } from '../context/context.ts';

/** On the result panel: the analysis, the replay, the check and the file. They ask the room, so they work wherever it is hosted. */
export function AfterGame(): ReactNode {
  const { connection, state, scene } = useRoom();
  const [checking, setChecking] = useState(false);
  const { id, game } = scene.table;

  const fetchMatch = async (): Promise<MatchFile> => {
    const file = acceptMatch((await connection.send({ type: 'matchFile' })).match);
    if (file.game !== game) throw refusal(422, 'badMatch.fromHost');
    return file;
  };
  const replay = async (query = ''): Promise<void> => {
    if (scene.room.host === 'server') navigate(`/replay/${id}${query}`);
    else {
      await openMatch(await fetchMatch(), id);
      if (query) navigate(location.pathname + query, { replace: true });
    }
  };

  return (
    <div className="th-row after-game">
      <Button tone="quiet" size="small" icon="chart" onClick={() => attempt(replay('?analysis'))}>
        {t('replay.analysis')}
      </Button>
      <Button tone="quiet" size="small" icon="history" onClick={() => attempt(replay())}>
        {t('ending.replay')}
      </Button>
      <Button tone="quiet" size="small" icon="die" onClick={() => setChecking(true)}>
        {t('diceCheck.checkDice')}
      </Button>
      <Button
        tone="quiet"
        size="small"
        icon="download"
        aria-label={t('replay.saveMatchFile')}
        onClick={() => attempt(fetchMatch().then(saveMatch))}
      >
        {t('ending.save')}
      </Button>
      {checking && (
        <DiceCheck
          fetchMatch={fetchMatch}
          table={id}
          shown={{ seat: scene.seat, events: state.events }}
          onClose={() => setChecking(false)}
        />
      )}
    </div>
  );
}
