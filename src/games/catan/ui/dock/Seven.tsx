import { type ReactNode, useState } from 'react';
import { Button, PlayerName } from 'turnhall/kit';
import { counted } from 'turnhall/sdk';
import { cardList, noCards, total } from '../../rules/cards.ts';
import { COLOURS, RESOURCES } from '../../rules/names.ts';
import { CardPicker } from '../cards/CardPicker.tsx';
import { myHand, offered, type Table } from '../table.ts';

export function Discard({ table, count }: { table: Table; count: number }): ReactNode {
  const [picked, setPicked] = useState(noCards);
  const hand = myHand(table);
  const short = count - total(picked);
  return (
    <div className="catan-panel">
      <CardPicker
        verb="Drop"
        picked={picked}
        stock={hand}
        onChange={setPicked}
        refuse={(kind) =>
          picked[kind] >= hand[kind] ? `You have no more ${RESOURCES[kind]}.` : short === 0 && 'That is enough cards.'
        }
      />
      <Button
        tone="primary"
        unavailable={short > 0 && `Pick ${short} more.`}
        onClick={() => table.act({ type: 'dropResources', resources: cardList(picked) })}
      >
        Discard {short > 0 ? `${total(picked)} of ${count}` : counted(count, 'card')}
      </Button>
    </div>
  );
}

export function Victims({ table }: { table: Table }): ReactNode {
  return offered(table, 'robbPlayer').map((action) => {
    const seat = COLOURS.indexOf(action.playerToRobb);
    const { handSize, points } = table.view.players[seat];
    return (
      <Button key={seat} className="catan-victim" onClick={() => table.act(action)}>
        <span>
          Rob <PlayerName seat={seat} />
        </span>
        <small>
          {counted(handSize, 'card')}, {counted(points.total, 'point')}
        </small>
      </Button>
    );
  });
}
