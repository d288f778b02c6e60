import { type ReactNode, useState } from 'react';
import { Button, Dialog, Note, plainText } from 'turnhall/kit';
import type { BattleReport } from '../../types/index.ts';
import { questionText } from '../../words/questions.ts';
import { useScreen } from '../context.ts';
import { rich, t } from '../text.ts';
import { outcomeToShow } from './outcomes.ts';
import { headlineOf, Report } from './Reveal.tsx';

/** Keeps a battle's result or a Truthtrance's answer in view after its moment has passed. */
export function Outcome(): ReactNode {
  const { events, view, result, tv } = useScreen();
  const [closed, setClosed] = useState(-1);
  const [opened, setOpened] = useState<BattleReport | null>(null);
  // Going back in a replay, or an undo, takes away the event that was closed.
  if (closed >= events.length) setClosed(-1);
  const outcome = result ? null : outcomeToShow(events, view.me, closed);
  const { event, index = 0, mine } = outcome ?? {};
  const kind = mine ? 'answer' : 'remark';
  const close = !tv && (
    <Button
      tone="quiet"
      size="small"
      icon="close"
      aria-label={t('reveal.closeResult')}
      onClick={() => setClosed(index)}
    />
  );
  return (
    <>
      {event?.type === 'answered' && (
        <Note key={index} kind={kind} label={t('interrupts.truthtrance')} buttons={close}>
          {rich('reveal.answer', {
            faction: event.faction,
            yes: event.yes,
            question: plainText(questionText(event.question)),
          })}
        </Note>
      )}
      {event?.type === 'battleResolved' && (
        <Note
          key={index}
          kind={kind}
          label={t('reveal.battleResult')}
          buttons={
            close && (
              <>
                <Button size="small" aria-haspopup="dialog" onClick={() => setOpened(event.report)}>
                  {t('reveal.seeWhy')}
                </Button>
                {close}
              </>
            )
          }
        >
          {headlineOf(event.report)}
        </Note>
      )}
      {opened && (
        <Dialog title={t('reveal.battleResult')} onClose={() => setOpened(null)}>
          <div className="treachery-scene">
            <Report report={opened} />
          </div>
        </Dialog>
      )}
    </>
  );
}
