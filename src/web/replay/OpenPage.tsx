import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/index.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import { useMe } from '../api/session.ts';
import { Page } from '../components/Page.tsx';
import { attempt } from '../components/Toasts.tsx';
import { openFile } from './match-files/opened-files.ts';
import './files.css';

export function OpenButton({ tone, children }: { tone?: 'primary'; children: ReactNode }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const picked = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    if (file) attempt(openFile(file));
    // Otherwise picking the same file again, once it is mended, would be no change.
    target.value = '';
  };
  return (
    <>
      <Button tone={tone} icon="book" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" hidden onChange={picked} />
    </>
  );
}

/** `/replay`: the way in for a match file. */
export default function OpenPage(): ReactNode {
  const me = useMe();
  return (
    <Page title={t('replay.replayMatch')} className="open-match">
      <h1>{t('replay.replayMatch')}</h1>
      <p>{t('replay.pitch')}</p>
      <div className="drop-zone">
        <svg viewBox="0 0 120 96" aria-hidden="true">
          <path className="is-sheet" d="M24 22l44-10l15 66l-44 10z" />
          <path className="is-sheet" d="M38 10h38l16 16v58H38z" />
          <path className="is-rule" d="M76 10v16h16M47 30h20M47 39h34" />
          <path className="is-curve" d="M47 72l9-10l8 6l8-16l10 4" />
        </svg>
        <OpenButton tone="primary">{t('replay.openMatchFile')}</OpenButton>
        <p className="th-hint">{t('replay.dropHint')}</p>
      </div>
      <p className="th-hint">
        {t('replay.filesHint')}{' '}
        {me && rich('replay.ownFiles', { link: (text) => <Link href={`/players/${me.id}`}>{text}</Link> })}
      </p>
    </Page>
  );
}
