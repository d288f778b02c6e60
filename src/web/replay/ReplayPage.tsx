import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import { localQuery } from '../api/query.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { MatchList } from './match-files/MatchList.tsx';
import { openKeptFile, openTable } from './match-files/sources.ts';
import { OpenButton } from './OpenPage.tsx';
import { Replay } from './Replay.tsx';

/** A refusal gets a page of its own. Any other error goes to the error boundary. */
function keepRefusal(error: unknown): Refused {
  if (error instanceof Refused) return error;
  throw error;
}

interface ReplayPageProps {
  params: { table: string } | { key: string; line?: string };
}

/** `/replay/TABLE` for a match that the server holds, and `/replay/file/KEY` for one that this browser does. */
export default function ReplayPage({ params }: ReplayPageProps): ReactNode {
  const address = 'table' in params ? params.table : `${params.key}/${params.line ?? ''}`;
  const load = 'table' in params ? openTable : openKeptFile;
  const source = useQuery(localQuery(['replay', address], () => load(address).catch(keepRefusal))).data;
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
