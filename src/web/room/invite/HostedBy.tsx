import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, Icon } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
import { stored } from '../../../kit/theme/stored.ts';
import { useRoom } from '../context/context.ts';

const ROOMS_KEPT = 20;

/** The hosted rooms whose notice this browser has shown. */
const seen = stored<string[]>('custody', (found) => (Array.isArray(found) ? found : []));

/** Says who holds the secrets, in a room that a player's browser hosts. */
export function HostedBy({ children }: { children?: ReactNode }): ReactNode {
  const { room, you } = useRoom().scene;
  const { code, hostedBy } = room;
  const hosted = hostedBy !== undefined;
  useEffect(() => {
    if (hosted && !seen.get().includes(code)) seen.set([...seen.get(), code].slice(-ROOMS_KEPT));
  }, [code, hosted]);
  if (!hostedBy) return null;
  return (
    <div className="aside-note" role="note">
      <Icon name="laptop" />
      <p>
        {hostedBy.id === you?.id
          ? rich('invite.hostedByYou')
          : rich('invite.hostedBy', { host: { name: hostedBy.name } })}
      </p>
      {children}
    </div>
  );
}

/** The same over the board, for somebody who comes when play has begun. */
export function HostedByBanner(): ReactNode {
  const { code, hostedBy } = useRoom().scene.room;
  const [open, setOpen] = useState(() => !seen.get().includes(code));
  if (!hostedBy || !open) return null;
  return (
    <div className="banner is-hosted-by">
      <HostedBy>
        <Button
          tone="quiet"
          size="small"
          icon="close"
          aria-label={t('invite.putAway')}
          onClick={() => setOpen(false)}
        />
      </HostedBy>
    </div>
  );
}
