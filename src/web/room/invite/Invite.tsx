import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { t } from '../../../i18n/translate.ts';
import { CopyLink, useSiteLink } from '../../game-screen/CopyLink.tsx';
import { useRoom } from '../context/context.ts';
import './invite.css';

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
