import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Dialog } from '../../kit/index.ts';
import type { Member } from '../../protocol/admin.ts';
import { call } from '../api/routes.ts';
import { Form, TextField } from '../components/Form.tsx';
import { toast } from '../components/Toasts.tsx';
import { reloadLists } from './ListPanel.tsx';

export function BanDialog({ member, onClose }: { member: Member; onClose(): void }): ReactNode {
  const ban = async ({ reason }: Record<string, string>): Promise<void> => {
    await call('PUT /api/admin/bans/:person', { params: { person: member.id }, body: { reason } });
    toast(t('admin.banned'));
    onClose();
    void reloadLists();
  };
  return (
    <Dialog title={t('admin.banTitle', { name: member.name })} onClose={onClose}>
      <Form action={t('admin.banConfirm')} tone="danger" onSubmit={ban}>
        <p>{t('admin.banWarning', { kind: member.kind })}</p>
        <TextField label={t('admin.reason')} name="reason" hint={t('admin.reasonHint')} />
      </Form>
    </Dialog>
  );
}
