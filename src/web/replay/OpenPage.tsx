import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import { Button } from '../../kit/index.ts';
import { useMe } from '../api/session.ts';
import { Page } from '../components/Page.tsx';
import { attempt } from '../components/Toasts.tsx';
import { openFile } from './kept-files.ts';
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
    <Page title="Replay a match" className="open-match">
      <h1>Replay a match</h1>
      <p>Step through it from any seat, see where it turned, check its dice, or play on from any move.</p>
      <div className="drop-zone">
        <svg viewBox="0 0 120 96" aria-hidden="true">
          <path className="is-sheet" d="M24 22l44-10l15 66l-44 10z" />
          <path className="is-sheet" d="M38 10h38l16 16v58H38z" />
          <path className="is-rule" d="M76 10v16h16M47 30h20M47 39h34" />
          <path className="is-curve" d="M47 72l9-10l8 6l8-16l10 4" />
        </svg>
        <OpenButton tone="primary">Open a match file</OpenButton>
        <p className="th-hint">Or drop one on any page. It is read in this browser.</p>
      </div>
      <p className="th-hint">
        Every finished game offers its file.{' '}
        {me && (
          <>
            Your own are on <Link href={`/players/${me.id}`}>your profile</Link>.
          </>
        )}
      </p>
    </Page>
  );
}
