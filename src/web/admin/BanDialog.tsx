import type { ReactNode } from 'react';
import { Dialog } from '../../kit/index.ts';
import type { Member } from '../../protocol/admin.ts';
import { client } from '../api/session.ts';
import { Form, TextField } from '../components/Form.tsx';
import { toast } from '../components/Toasts.tsx';

export function BanDialog({
  member,
  onClose,
  onBanned,
}: {
  member: Member;
  onClose(): void;
  onBanned(): void;
}): ReactNode {
  const ban = async (fields: Record<string, string>): Promise<void> => {
    await client.request('PUT', `/api/admin/bans/${member.id}`, fields);
    toast('The ban is in force.');
    onClose();
    onBanned();
  };
  return (
    <Dialog title={`Ban ${member.name}?`} onClose={onClose}>
      <Form action="Ban from the site" tone="danger" onSubmit={ban}>
        <p>
          They are disconnected at once, and cannot play or chat until you lift the ban.
          {member.kind === 'guest' && ' A guest can come back under a new name, unless guest play is closed.'}
        </p>
        <TextField label="Reason" name="reason" hint="They will see this." />
      </Form>
    </Dialog>
  );
}
