import { type ReactNode, useMemo, useRef } from 'react';
import { encode } from 'uqr';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { client } from '../../api/session.ts';
import { toast } from '../../components/Toasts.tsx';
import { once, useLoaded } from '../../lib/loading.ts';
import { useRoom } from '../context/context.ts';

/** A link to `localhost` would lead each friend to their own phone, so the server is asked for a better one. */
const loadOrigin = once(async (): Promise<string> => {
  if (!['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)) return location.origin;
  const site = await client.site().catch(() => null);
  return site?.address ?? location.origin;
});

export function useSiteLink(path: string): string {
  return new URL(path, useLoaded(loadOrigin) ?? location.origin).href;
}

export function useRoomLink(code: string): string {
  return useSiteLink(`/r/${code}`);
}

export function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 2 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('invite.qrCode')}>
      <path d={squares} shapeRendering="crispEdges" />
    </svg>
  );
}

/** The three ways into this room: its QR code, its short code and its link. */
export function Invite(): ReactNode {
  const { code } = useRoom().scene.room;
  const link = useRoomLink(code);
  return (
    <div className="invite">
      <QrCode text={link} />
      <div>
        <p className="th-hint">{t('invite.scan', { site: new URL(link).host })}</p>
        <p className="room-code" data-testid="room-code" translate="no">
          {code}
        </p>
      </div>
      <CopyLink label={t('invite.inviteLink')} link={link} />
    </div>
  );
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
