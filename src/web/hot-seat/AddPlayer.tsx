import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { parseName } from '../../protocol/text.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Panel } from '../components/Page.tsx';
import { useRoom } from '../room/context/context.ts';
import type { HotSeatController } from './controller.ts';

/** The form that adds the people who share this device. It replaces the invitation. */
export function AddPlayer({ controller }: { controller: HotSeatController }): ReactNode {
  const { connection, scene, game } = useRoom();
  const { seats } = scene.table;
  // On a phone it comes first, but not for somebody who has come to play against bots.
  const [first] = useState(seats.some(({ free }) => free));

  const makeRoom = async (): Promise<void> => {
    if (seats.some(({ free }) => free)) return;
    const seat = seats.findIndex(({ bot }) => bot !== null);
    if (seat >= 0) await connection.send({ type: 'clearSeat', seat });
    else if (seats.length >= game.seats.max)
      throw new Error(t('hotSeat.maxPlayers', { game: game.name, count: game.seats.max }));
    else await connection.send({ type: 'configure', settings: { seats: seats.length + 1 } });
  };
  const add = async (fields: Record<string, string>): Promise<void> => {
    const name = parseName(fields.name);
    if (seats.some((seat) => seat.person !== null && seat.name === name)) throw new Error(t('hotSeat.nameTaken'));
    await makeRoom();
    await controller.add(name);
  };
  const hint = game.secrets ? t('hotSeat.secretsHint') : t('hotSeat.noSecretsHint');

  return (
    <Panel title={t('hotSeat.passThisDeviceRound')} className={first ? 'invite-panel' : undefined}>
      <Form action={t('hotSeat.addPlayer')} tone="plain" onSubmit={add}>
        <TextField label={t('hotSeat.whoElseIsPlaying')} name="name" placeholder={t('hotSeat.name')} hint={hint} />
      </Form>
    </Panel>
  );
}
