import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../../i18n/translate.ts';
import { Button, Icon } from '../../../kit/index.ts';
import { client } from '../../api/session.ts';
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
  const [next, setNext] = useState<string | undefined>();
  useEffect(() => {
    if (!done) return;
    client.myTables().then(
      (tables) => setNext(tables.find(({ id, myTurn }) => myTurn && id !== table.id)?.room),
      () => setNext(undefined),
    );
  }, [done, table.id]);
  if (!done || !next) return null;
  return (
    <div className="banner table-news">
      <p>{t('table.anotherGame')}</p>
      <Link href={`/r/${next}`} className="th-button is-primary is-small">
        {t('table.nextGame')} <Icon name="next" />
      </Link>
    </div>
  );
}
