import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../../i18n/translate.ts';
import { Button, Icon } from '../../../kit/index.ts';
import { OPTIONAL } from '../../api/query.ts';
import { routeQuery } from '../../api/routes.ts';
import { Banner } from '../../components/Banner.tsx';
import { useRoom } from '../context/context.ts';

export function UndoButton(): ReactNode {
  const { scene, send } = useRoom();
  if (!scene.canUndo) return null;
  return (
    <Button
      tone="quiet"
      icon="undo"
      aria-label={t('table.undo')}
      explain={t('table.undoExplain')}
      onClick={() => send({ type: 'undo' })}
    />
  );
}

/** In slow play, once this table no longer waits for me: the way to the most urgent one that does. */
export function NextGame(): ReactNode {
  const { table, seat, play } = useRoom().scene;
  const done = table.settings.clock.kind === 'days' && seat !== null && play?.decisions.length === 0;
  return done && <NextGameBanner current={table.id} />;
}

function NextGameBanner({ current }: { current: string }): ReactNode {
  const tables = useQuery({ ...routeQuery('GET /api/me/tables'), ...OPTIONAL }).data;
  const next = tables?.find(({ id, myTurn }) => myTurn && id !== current)?.room;
  if (!next) return null;
  const link = (
    <Link href={`/r/${next}`} className="th-button is-primary is-small">
      {t('table.nextGame')} <Icon name="next" />
    </Link>
  );
  return <Banner action={link}>{t('table.anotherGame')}</Banner>;
}
