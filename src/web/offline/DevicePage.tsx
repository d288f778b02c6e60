import { type ReactNode, useState } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { Button, Dialog } from '../../kit/index.ts';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { relayCodeOf } from '../../protocol/relay-code.ts';
import { useGames } from '../api/games.ts';
import { client, useMe } from '../api/session.ts';
import { TextField } from '../components/Form.tsx';
import { Cover, GameFacts } from '../components/GameFacts.tsx';
import { Loading } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { attempt } from '../components/Toasts.tsx';
import { CopyStatus } from './backups/CopyStatus.tsx';
import { deleteWithCopy } from './backups/copying.ts';
import { ModeLinks } from './ModeLinks.tsx';
import { OfflineStatus } from './OfflineStatus.tsx';
import { KeptGames, useKeptRooms } from './SavedGames.tsx';
import { deviceName, start } from './start-game.ts';
import { device } from './this-device.ts';

/** Starts a game that the server does not run, and lists those that this browser keeps. */
export default function DevicePage({ params }: { params: { mode?: string } }): ReactNode {
  const mode = params.mode === 'pass' || params.mode === 'host' ? params.mode : 'bots';
  const games = useGames();
  const me = useMe();
  const [typed, setTyped] = useState<string | null>(null);
  const [starting, setStarting] = useState<string | null>(null);
  const name = typed ?? (deviceName.get() || me?.name || '');
  if (!games) return <Loading />;

  const pick = async (game: GameInfo): Promise<void> => {
    if (starting) return;
    setStarting(game.id);
    await attempt(start(mode, game, name));
    setStarting(null);
  };

  return (
    <Page title={t(`offline.${mode}.title`)} className="device-page">
      <ModeLinks current={mode} />
      <div className="home-hero">
        <div>
          <h1>{t(`offline.${mode}.title`)}</h1>
          <p>{t(`offline.${mode}.pitch`)}</p>
        </div>
        {mode !== 'host' && (
          <TextField
            label={t('offline.yourName')}
            placeholder={t('offline.defaultName')}
            value={name}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </div>
      <section className="device-games" aria-label={t('offline.pickGame')}>
        {games
          .toSorted((a, b) => a.minutes.max - b.minutes.max)
          .map((game) => (
            <button key={game.id} type="button" aria-busy={starting === game.id} onClick={() => pick(game)}>
              <Cover game={game.id} />
              <span>
                <b>{game.name}</b>
                <GameFacts game={game} />
              </span>
            </button>
          ))}
      </section>
      {mode !== 'host' && <OfflineStatus />}
      <Shelved />
    </Page>
  );
}

async function discard({ code, hosting }: StoredRoom): Promise<void> {
  // This tells its guests. If the server cannot be told, it frees the code by itself in time.
  if (hosting === 'browser') await client.request('DELETE', `/api/relays/${relayCodeOf(code)}`).catch(() => undefined);
  await deleteWithCopy(code, () => device.ask('delete', code));
}

function Shelved(): ReactNode {
  const games = useGames() ?? [];
  const [rooms, read] = useKeptRooms();
  const [doomed, setDoomed] = useState<{ room: StoredRoom; name: string } | null>(null);
  const close = (): void => setDoomed(null);
  const confirm = async (room: StoredRoom): Promise<void> => {
    if (await attempt(discard(room))) close();
    read();
  };
  return (
    <>
      {rooms.length > 0 && <CopyStatus />}
      <KeptGames
        rooms={rooms}
        games={games}
        beside={(room, name) => (
          <Button
            tone="quiet"
            icon="close"
            aria-label={t('offline.deleteNamed', { game: name })}
            explain={t('offline.delete')}
            onClick={() => setDoomed({ room, name })}
          />
        )}
      />
      {doomed && (
        <Dialog
          title={t('offline.deleteTitle', { game: doomed.name })}
          onClose={close}
          footer={
            <>
              <Button onClick={close}>{t('offline.keepIt')}</Button>
              <Button tone="danger" onClick={() => confirm(doomed.room)}>
                {t('offline.deleteGame')}
              </Button>
            </>
          }
        >
          <p>
            {t('offline.deleteText')}
            {doomed.room.hosting === 'browser' && ` ${t('offline.deleteHostedText')}`}
          </p>
        </Dialog>
      )}
    </>
  );
}
