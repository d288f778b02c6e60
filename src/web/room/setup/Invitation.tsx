import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
import { Cover, GameFacts } from '../../components/GameFacts.tsx';
import { Page } from '../../components/Page.tsx';
import { NameForm } from '../../sign-in/NameForm.tsx';
import { clockAndRatingText } from '../clocks/ClockField.tsx';
import { useRoom } from '../context/context.ts';
import { sendOnceNamed } from '../context/seat-request.ts';
import { HostedBy } from '../invite/HostedBy.tsx';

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
          <HostedBy />
          {!hasRoom && <p>{t('setup.allTaken')}</p>}
          {table.rated && <p>{clockAndRatingText(table.settings, true)}</p>}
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
