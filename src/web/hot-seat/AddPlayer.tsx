import { type ReactNode, useState } from 'react';
import { parseOrRefuse } from '../../engine/refused.ts';
import { nameSchema } from '../../protocol/text.ts';
import { Form, TextField } from '../components/Form.tsx';
import { Panel } from '../components/Page.tsx';
import { useRoom } from '../room/context/context.ts';
import type { HotSeatController } from './controller.ts';

/** What an invitation is to other rooms: the way to bring in the people who share this device. */
export function AddPlayer({ circle }: { circle: HotSeatController }): ReactNode {
  const { connection, scene, game } = useRoom();
  const { seats } = scene.table;
  // On a phone it comes first, but not for somebody who has come to play against bots.
  const [first] = useState(seats.some(({ free }) => free));

  const makeRoom = async (): Promise<void> => {
    if (seats.some(({ free }) => free)) return;
    const seat = seats.findIndex(({ bot }) => bot !== null);
    if (seat >= 0) await connection.send({ type: 'clearSeat', seat });
    else if (seats.length >= game.seats.max) throw new Error(`${game.name} seats ${game.seats.max} players at most.`);
    else await connection.send({ type: 'configure', settings: { seats: seats.length + 1 } });
  };
  const add = async (fields: Record<string, string>): Promise<void> => {
    const name = parseOrRefuse(nameSchema, fields.name, 'badRequest', 'The name');
    if (seats.some((seat) => seat.person !== null && seat.name === name))
      throw new Error('Somebody of that name is playing already.');
    await makeRoom();
    await circle.add(name);
  };
  const hint = game.secrets
    ? 'Between turns a cover screen hides everybody’s secrets.'
    : 'Nothing is secret in this game, so the screen simply follows the turn.';

  return (
    <Panel title="Pass this device round" className={first ? 'invite-panel' : undefined}>
      <Form action="Add player" tone="plain" onSubmit={add}>
        <TextField label="Who else is playing?" name="name" placeholder="Name" hint={hint} />
      </Form>
    </Panel>
  );
}
