import type { ReactNode } from 'react';
import { Answers, Button, Note, PhraseText, type ScreenProps } from 'turnhall/kit';
import type { Action, Avalon, Choices, View } from '../rules/types.ts';
import { words } from '../words.ts';
import { Glyph } from './art/Glyph.tsx';
import { QuestCard } from './cards.tsx';
import type { Picks } from './picks.ts';
import { t } from './text.ts';

type ActionsProps = Pick<ScreenProps<Avalon>, 'view' | 'decisions' | 'choices' | 'act' | 'pending'> & {
  picks: Picks;
  revealing: boolean;
};

/** What to say to a seat that has nothing to do. It never depends on a secret. */
function idleNote(view: View, seat: number): string {
  const examined = view.examinations.at(-1);
  const last = view.quests.at(-1);
  if (view.done.includes(seat)) return view.phase === 'vote' ? t('idle.voted') : t('idle.played');
  if (examined?.holder === seat && examined.quest === view.quests.length) return t('idle.lady');
  if (last?.bearer === seat && last.turned !== null) return t('idle.excalibur');
  if (view.phase === 'assassinate') return t('idle.assassinate');
  if (view.phase === 'quest') return t('idle.quest');
  return view.proposals.length === 0 ? t('idle.start') : t('idle.talk');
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
      unavailable={missing > 0 && t(picks.seats.length > 0 ? 'pick.more' : 'pick.first', { missing })}
      busy={pending !== null}
      onClick={() => act(action)}
    >
      <span>
        {choices.type === 'propose' || missing > 0 ? (
          t(`confirm.${choices.type}`)
        ) : (
          <PhraseText text={words.action(action, view)} />
        )}
      </span>
    </Button>
  );
}

export function Actions(props: ActionsProps): ReactNode {
  const { view, choices, act, pending } = props;
  if (!view.me) return null;
  const answer = (action: Action, art: ReactNode, label: string): ReactNode => (
    <Button key={label} size="large" className="av-answer" busy={pending !== null} onClick={() => act(action)}>
      {art}
      {label}
    </Button>
  );
  const stone = (name: 'yes' | 'no'): ReactNode => (
    <span className={`av-token is-${name}`}>
      <Glyph name={name} />
    </span>
  );

  const controls = (): ReactNode => {
    if (props.revealing) return <p className="th-hint">{t('idle.skip')}</p>;
    if (!choices) return <p className="th-hint">{idleNote(view, view.me?.seat ?? -1)}</p>;
    switch (choices.type) {
      case 'vote':
        return [
          answer({ type: 'vote', approve: true }, stone('yes'), t('vote.approve')),
          answer({ type: 'vote', approve: false }, stone('no'), t('vote.reject')),
        ];
      case 'quest':
        // Everyone gets both cards and neither is ever refused, so that a neighbour can see and hear nothing.
        return (
          <>
            {[true, false].map((tapped) =>
              answer(
                { type: 'quest', success: choices.cards.includes(tapped) ? tapped : !tapped },
                <QuestCard success={tapped} />,
                tapped ? t('card.success') : t('card.fail'),
              ),
            )}
            <Note kind="remark">{t('card.either')}</Note>
          </>
        );
      default:
        return (
          <>
            <Confirm {...props} choices={choices} />
            {choices.type === 'useExcalibur' &&
              answer({ type: 'useExcalibur', target: null }, null, t('screen.sheathe'))}
          </>
        );
    }
  };
  return (
    <Answers>
      <div className="av-actions" data-decision={props.decisions[0]?.id}>
        {controls()}
      </div>
    </Answers>
  );
}
