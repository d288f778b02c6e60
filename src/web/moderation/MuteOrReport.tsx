import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import type { ChatLine } from '../../protocol/scene.ts';
import { client, useMe } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { toast } from '../components/Toasts.tsx';
import { MuteButton } from './mutes.tsx';
import '../account/account.css';

interface Props {
  /** The whole chat, muted lines included. */
  lines: readonly ChatLine[];
  /** A room's code, or null for the lobby. It is left out for a chat that the server does not keep, and so cannot judge. */
  room?: string | null;
}

/** One button for a whole chat, so that its lines stay plain text and cost a keyboard no stops. */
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
    await client.request('POST', '/api/reports', { room, line: reported?.id, note: note.trim() || undefined });
    setReported(null);
    toast('The admins have your report.');
  };

  return (
    <>
      <Button
        tone="quiet"
        icon="flag"
        aria-label="Mute or report"
        explain="Mute or report"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title="Mute or report" onClose={() => setOpen(false)}>
          <p className="th-hint">Muting hides somebody’s messages from you in every chat. They are not told.</p>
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
                      aria-label={`Report: ${line.text}`}
                      onClick={() => setReported(line)}
                    >
                      Report
                    </Button>
                  </li>
                ))}
            </ul>
          ))}
        </Dialog>
      )}
      {reported && (
        <Dialog title="Report a message" onClose={() => setReported(null)}>
          <Form action="Send the report" onSubmit={report}>
            <p className="quoted">
              <b>
                <bdi>{reported.name}</bdi>
              </b>{' '}
              <bdi>{reported.text}</bdi>
            </p>
            <TextField
              label="What is wrong? (optional)"
              name="note"
              hint="Only the admins see this, and who sent it."
            />
          </Form>
        </Dialog>
      )}
    </>
  );
}
