import { type ReactNode, useState } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { Button, Dialog } from '../../kit/index.ts';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { relayCodeOf } from '../../protocol/relay-code.ts';
import { useGames } from '../api/games.ts';
import { call } from '../api/routes.ts';
import { useMe } from '../api/session.ts';
import { TextField } from '../components/Form.tsx';
import { Cover, GameFacts } from '../components/GameFacts.tsx';
import { Loading } from '../components/Notice.tsx';
import { Page } from '../components/Page.tsx';
import { attempt } from '../components/Toasts.tsx';
import { BackupStatus } from './backups/BackupStatus.tsx';
import { deleteWithBackup } from './backups/schedule.ts';
import { device } from './device/worker.ts';
import { ModeLinks } from './ModeLinks.tsx';
import { OfflineStatus } from './OfflineStatus.tsx';
import { SavedGames, useSavedRooms } from './SavedGames.tsx';
import { deviceName, start } from './start-game.ts';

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
        {games.map((game) => (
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
      <DeletableGames />
    </Page>
  );
}

async function discard({ code, hosting }: StoredRoom): Promise<void> {
  // This tells its guests. If the server cannot be told, it frees the code by itself in time.
  if (hosting === 'browser')
    await call('DELETE /api/relays/:code', { params: { code: relayCodeOf(code) } }).catch(() => undefined);
  await deleteWithBackup(code, () => device.ask('delete', code));
}

function DeletableGames(): ReactNode {
  const games = useGames() ?? [];
  const [rooms = [], read] = useSavedRooms();
  const [deleting, setDeleting] = useState<{ room: StoredRoom; name: string } | null>(null);
  const close = (): void => setDeleting(null);
  const confirm = async (room: StoredRoom): Promise<void> => {
    if (await attempt(discard(room))) close();
    read();
  };
  return (
    <>
      {rooms.length > 0 && <BackupStatus />}
      <SavedGames
        rooms={rooms}
        games={games}
        beside={(room, name) => (
          <Button
            tone="quiet"
            icon="close"
            aria-label={t('offline.deleteNamed', { game: name })}
            explain={t('offline.delete')}
            onClick={() => setDeleting({ room, name })}
          />
        )}
      />
      {deleting && (
        <Dialog
          title={t('offline.deleteTitle', { game: deleting.name })}
          onClose={close}
          footer={
            <>
              <Button onClick={close}>{t('offline.keepIt')}</Button>
              <Button tone="danger" onClick={() => confirm(deleting.room)}>
                {t('offline.deleteGame')}
              </Button>
            </>
          }
        >
          <p>
            {t('offline.deleteText')}
            {deleting.room.hosting === 'browser' && ` ${t('offline.deleteHostedText')}`}
          </p>
        </Dialog>
      )}
    </>
  );
}
