import { type FormEvent, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';

export function JoinByCode(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  // People type codes with spaces, and paste whole links.
  const code = (typed.split('/r/').at(-1) ?? '').replace(/[^a-z]/gi, '').toUpperCase();
  const join = (event: FormEvent): void => {
    event.preventDefault();
    if (code) navigate(`/r/${code}`);
  };
  return (
    <form className="join-by-code" onSubmit={join}>
      <input
        className="th-input"
        aria-label={t('site.roomCode')}
        placeholder={t('site.roomCode')}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="go"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button type="submit" unavailable={!code && t('site.typeCode')}>
        {t('site.join')}
      </Button>
    </form>
  );
}
