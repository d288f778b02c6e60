import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
import { Cover, GameFacts } from '../../components/GameFacts.tsx';
import { NameForm } from '../../components/NameForm.tsx';
import { Page } from '../../components/Page.tsx';
import { termsText } from '../clocks/ClockField.tsx';
import { useRoom } from '../context/context.ts';
import { sendOnceNamed } from '../context/taking-a-seat.ts';
import { Custody } from '../invite/HostedBy.tsx';

/** What a stranger sees on following a room's link. */
export function Invitation({ onWatch }: { onWatch(): void }): ReactNode {
  const { scene, game } = useRoom();
  const owner = scene.room.people.find(({ id }) => id === scene.room.owner);
  const { table } = scene;
  const hasRoom = table.seats.some((seat) => seat.free);
  return (
    <Page title={t('setup.joinTitle', { game: game.name })}>
      <div className="invitation">
        <Cover game={game.id} />
        <div className="th-stack">
          <h1>
            {owner
              ? rich('setup.invitation', { owner: { name: owner.name }, game: game.name })
              : t('setup.invitationNoOwner', { game: game.name })}
          </h1>
          <GameFacts game={game} />
          <Custody />
          {!hasRoom && <p>{t('setup.allTaken')}</p>}
          {table.rated && <p>{termsText(table.settings, true)}</p>}
          <NameForm
            action={hasRoom ? t('setup.takeSeat') : t('setup.comeIn')}
            onDone={() => hasRoom && table.rated && sendOnceNamed(table, { type: 'sit' })}
          />
          <Button tone="quiet" onClick={onWatch}>
            {t('setup.justWatch')}
          </Button>
        </div>
      </div>
    </Page>
  );
}
