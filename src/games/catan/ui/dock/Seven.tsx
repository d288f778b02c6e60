import { type ReactNode, useState } from 'react';
import { Button, PlayerName } from 'turnhall/kit';
import { cardList, noCards, total } from '../../rules/components/cards.ts';
import { COLOURS, RESOURCES } from '../../rules/components/names.ts';
import { resourceName } from '../../words/names.ts';
import { CardPicker } from '../cards/CardPicker.tsx';
import { myHand, offered, type Table } from '../table.ts';
import { rich, t } from '../text.ts';
import { Buttons } from './Buttons.tsx';

export function Discard({ table, count }: { table: Table; count: number }): ReactNode {
  const [picked, setPicked] = useState(noCards);
  const hand = myHand(table);
  const short = count - total(picked);
  return (
    <div className="catan-panel">
      <CardPicker
        verb="drop"
        picked={picked}
        stock={hand}
        onChange={setPicked}
        refuse={(kind) =>
          picked[kind] >= hand[kind]
            ? t('picker.noMore', { resource: resourceName(RESOURCES[kind]) })
            : short === 0 && t('discard.enough')
        }
      />
      <Buttons>
        <Button
          tone="primary"
          unavailable={short > 0 && t('picker.pickMore', { count: short })}
          onClick={() => table.act({ type: 'dropResources', resources: cardList(picked) })}
        >
          {short > 0 ? t('discard.partly', { picked: total(picked), count }) : t('prompt.discard', { count })}
        </Button>
      </Buttons>
    </div>
  );
}

export function Victims({ table }: { table: Table }): ReactNode {
  const buttons = offered(table, 'robbPlayer').map((action) => {
    const seat = COLOURS.indexOf(action.playerToRobb);
    const { handSize, points } = table.view.players[seat];
    return (
      <Button key={seat} onClick={() => table.act(action)}>
        <span>{rich('rob.player', { player: <PlayerName seat={seat} /> })}</span>
        <small>{t('rob.holdings', { cards: handSize, points: points.total })}</small>
      </Button>
    );
  });
  return <Buttons className="catan-victims">{buttons}</Buttons>;
}
