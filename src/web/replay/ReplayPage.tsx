import type { ReactNode } from 'react';
import { Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { useLoaded } from '../lib/loading.ts';
import { MatchList } from './MatchList.tsx';
import { OpenButton } from './OpenPage.tsx';
import { Replay } from './Replay.tsx';
import { openKeptFile, openTable, type Source } from './sources.ts';

/** A refusal is an answer to show, and anything else a fault of the page. */
const orRefusal = (open: (key: string) => Promise<Source>) => (key: string) =>
  open(key).catch((error: unknown) => {
    if (error instanceof Refused) return error;
    throw error;
  });
const loadTable = orRefusal(openTable);
const loadFile = orRefusal(openKeptFile);

interface ReplayPageProps {
  params: { table: string } | { key: string; line?: string };
}

/** `/replay/TABLE` for a match that the server holds, and `/replay/file/KEY` for one that this browser does. */
export default function ReplayPage({ params }: ReplayPageProps): ReactNode {
  const address = 'table' in params ? params.table : `${params.key}/${params.line ?? ''}`;
  const source = useLoaded('table' in params ? loadTable : loadFile, address);
  if (!source) return <Loading>{t('diceCheck.playingMatchAgain')}</Loading>;
  if (source instanceof Refused) {
    const title = source.code === 'matchRunning' ? t('replay.notOver') : t('replay.cannotReplay');
    return (
      <Notice title={title} action={<OpenButton>{t('replay.openMatchFile')}</OpenButton>}>
        {source.message}
      </Notice>
    );
  }
  return 'matches' in source ? <MatchList {...source} /> : <Replay key={address} {...source} />;
}
