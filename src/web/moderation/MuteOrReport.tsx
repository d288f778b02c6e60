import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import type { ChatLine } from '../../protocol/scene.ts';
import { call } from '../api/routes.ts';
import { useMe } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { toast } from '../components/Toasts.tsx';
import { MuteButton } from './mutes.tsx';
import './moderation.css';

interface Props {
  /** The whole chat, muted lines included. */
  lines: readonly ChatLine[];
  /** A room's code, or null for the lobby. It is left out for a chat that the server does not keep, and so cannot judge. */
  room?: string | null;
}

/** One button for a whole chat, so that its lines stay plain text and add no tab stops. */
export function MuteOrReport({ lines, room }: Props): ReactNode {
  const me = useMe();
  const [open, setOpen] = useState(false);
  const [reported, setReported] = useState<ChatLine | null>(null);
  const speakers = new Map<string, ChatLine[]>();
  for (const line of lines.toReversed()) {
    if (line.person === null || line.person === me?.id || line.kind === 'bot') continue;
    speakers.set(line.person, [...(speakers.get(line.person) ?? []), line]);
  }
  if (!me || speakers.size === 0) return null;

  const report = async ({ note }: Record<string, string>): Promise<void> => {
    if (!reported || room === undefined) return;
    await call('POST /api/reports', { body: { room, line: reported.id, note: note.trim() || undefined } });
    setReported(null);
    toast(t('moderation.reported'));
  };

  return (
    <>
      <Button
        tone="quiet"
        icon="flag"
        aria-label={t('moderation.muteOrReport')}
        explain={t('moderation.muteOrReport')}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t('moderation.muteOrReport')} onClose={() => setOpen(false)}>
          <p className="th-hint">{t('moderation.muteHint')}</p>
          {[...speakers].map(([id, said]) => (
            <ul key={id} className="rows speaker">
              <li>
                <b>
                  <bdi>{said[0].name}</bdi>
                </b>
                <MuteButton person={{ id, name: said[0].name }} />
              </li>
              {room !== undefined &&
                said.map((line) => (
                  <li key={line.id}>
                    <span>
                      <bdi>{line.text}</bdi>
                    </span>
                    <Button
                      size="small"
                      tone="quiet"
                      aria-label={t('moderation.reportLine', { text: line.text })}
                      onClick={() => setReported(line)}
                    >
                      {t('moderation.report')}
                    </Button>
                  </li>
                ))}
            </ul>
          ))}
        </Dialog>
      )}
      {reported && (
        <Dialog title={t('moderation.reportTitle')} onClose={() => setReported(null)}>
          <Form action={t('moderation.sendReport')} onSubmit={report}>
            <p className="quoted">
              <b>
                <bdi>{reported.name}</bdi>
              </b>{' '}
              <bdi>{reported.text}</bdi>
            </p>
            <TextField label={t('moderation.note')} name="note" hint={t('moderation.noteHint')} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
