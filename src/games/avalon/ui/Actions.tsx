import type { ReactNode } from 'react';
import { Button, PhraseText, type ScreenProps } from 'turnhall/kit';
import { counted } from 'turnhall/sdk';
import type { Action, Avalon, Choices, View } from '../rules/types.ts';
import { words } from '../words.ts';
import { Sigil } from './art/Sigil.tsx';
import { QuestCard } from './cards.tsx';
import type { Picks } from './picks.ts';

type ActionsProps = Pick<ScreenProps<Avalon>, 'view' | 'decisions' | 'choices' | 'act' | 'pending'> & { picks: Picks };

const CONFIRM = {
  giveExcalibur: 'Hand over Excalibur',
  useExcalibur: 'Turn a card',
  lady: 'Examine a player',
  assassinate: 'Name Merlin',
};

/** What to say to a seat that has nothing to do. It never depends on a secret. */
function idleNote(view: View, seat: number): string {
  const examined = view.examinations.at(-1);
  const last = view.quests.at(-1);
  if (view.done.includes(seat))
    return view.phase === 'vote' ? 'Your vote is sealed until all are in.' : 'Your card is in, face down.';
  if (examined?.holder === seat && examined.quest === view.quests.length)
    return 'What the Lady showed is on your role card.';
  if (last?.bearer === seat && last.turned !== null) return 'The card that you turned is noted on your role card.';
  if (view.phase === 'assassinate') return 'Evil may talk it over. No role is shown yet.';
  if (view.phase === 'quest') return 'The team is playing its cards in secret.';
  return view.proposals.length === 0
    ? 'Look at your role, and let nobody see it.'
    : 'Talk it over: anybody may claim anything.';
}

function Confirm({
  choices,
  view,
  picks,
  act,
  pending,
}: ActionsProps & { choices: Extract<Choices, { targets: unknown }> }): ReactNode {
  const missing = picks.wanted - picks.seats.length;
  const action: Action =
    choices.type === 'propose'
      ? { type: 'propose', team: picks.seats }
      : { type: choices.type, target: picks.seats[0] };
  return (
    <Button
      tone="primary"
      size="large"
      data-spot="confirm"
      unavailable={
        missing > 0 && `Pick ${counted(missing, picks.seats.length > 0 ? 'more player' : 'player')} at the table first.`
      }
      busy={pending !== null}
      onClick={() => act(action)}
    >
      <span>
        {choices.type === 'propose' ? (
          'Propose this team'
        ) : missing > 0 ? (
          CONFIRM[choices.type]
        ) : (
          <PhraseText text={words.action(action, view)} />
        )}
      </span>
    </Button>
  );
}

export function Actions(props: ActionsProps): ReactNode {
  const { view, choices, act, pending } = props;
  if (!view.me || view.phase === 'over') return null;
  const answer = (action: Action, art: ReactNode, label: string): ReactNode => (
    <Button key={label} size="large" className="av-answer" busy={pending !== null} onClick={() => act(action)}>
      {art}
      {label}
    </Button>
  );
  const stone = (name: 'yes' | 'no'): ReactNode => (
    <span className={`av-token is-${name}`}>
      <Sigil name={name} />
    </span>
  );

  const controls = (): ReactNode => {
    if (!choices) return <p className="th-hint">{idleNote(view, view.me?.seat ?? -1)}</p>;
    switch (choices.type) {
      case 'vote':
        return [
          answer({ type: 'vote', approve: true }, stone('yes'), 'Approve'),
          answer({ type: 'vote', approve: false }, stone('no'), 'Reject'),
        ];
      case 'quest':
        // Everyone gets both cards and neither is ever refused, so that a neighbour can see and hear nothing.
        return (
          <>
            {[true, false].map((tapped) =>
              answer(
                { type: 'quest', success: choices.cards.includes(tapped) ? tapped : !tapped },
                <QuestCard success={tapped} />,
                tapped ? 'Success' : 'Fail',
              ),
            )}
            <p className="th-hint av-either">If your role allows only one card, either button plays it.</p>
          </>
        );
      default:
        return (
          <>
            <Confirm {...props} choices={choices} />
            {choices.type === 'useExcalibur' &&
              answer({ type: 'useExcalibur', target: null }, null, 'Leave it sheathed')}
          </>
        );
    }
  };
  return (
    <div className="av-actions" data-decision={props.decisions[0]?.id}>
      {controls()}
    </div>
  );
}
