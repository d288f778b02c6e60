import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/index.ts';
import { client } from '../api/client.ts';
import { cachedQuery, OPTIONAL } from '../api/query.ts';
import { toast } from '../components/Toasts.tsx';
import './copy-link.css';

const siteQuery = cachedQuery(['siteAddress'], () => client.site());

/** A link to `localhost` would lead each friend to their own phone, so the server is asked for a better one. */
export function useSiteLink(path: string): string {
  const enabled = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  const site = useQuery({ ...siteQuery, ...OPTIONAL, enabled }).data;
  return new URL(path, site?.address ?? location.origin).href;
}

export function CopyLink({ label, link }: { label: string; link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);

  const copy = (): void => {
    field.current?.select();
    // Plain HTTP has no `navigator.clipboard`, but the old command still works there.
    const copied = document.execCommand('copy');
    toast(copied ? t('invite.linkIsCopied') : t('invite.linkSelected'));
  };

  return (
    <div className="invite-link">
      <input
        ref={field}
        className="th-input"
        aria-label={label}
        readOnly
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <Button icon="link" onClick={copy}>
        {t('invite.copyLink')}
      </Button>
    </div>
  );
}
