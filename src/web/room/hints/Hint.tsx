import { type ReactNode, useState } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, Note, PhraseText, useFrame } from '../../../kit/index.ts';
import { useTable } from '../../../kit/table/context.tsx';
import { ErrorBoundary } from '../../components/ErrorBoundary.tsx';
import { attempt } from '../../components/Toasts.tsx';
import { useRoom } from '../context/context.ts';
import './hint.css';

export interface Hints {
  /** Whether this table allows one, and there is something to decide. */
  offered: boolean;
  asking: boolean;
  /** What the bot would play, for as long as the position stands. */
  given: { action: unknown } | null;
  ask(): void;
  dismiss(): void;
}

export function useHints(): Hints {
  const { connection, scene } = useRoom();
  const [answer, setAnswer] = useState<{ position: string; action: unknown } | null>(null);
  const [asking, setAsking] = useState(false);
  const { table, play } = scene;
  const decision = table.settings.hints && !table.rated ? play?.decisions[0] : undefined;
  // Others' simultaneous moves change the view, but leave a hint good for as long as the choices are the same.
  const position = (): string => JSON.stringify([decision?.seat, decision?.id, play?.choices]);

  const ask = async (): Promise<void> => {
    setAsking(true);
    const { action } = await connection.send({ type: 'hint' }).finally(() => setAsking(false));
    setAnswer({ position: position(), action });
  };
  if (answer && answer.position !== position()) setAnswer(null);
  return {
    offered: decision !== undefined,
    asking,
    given: answer,
    ask: () => attempt(ask()),
    dismiss: () => setAnswer(null),
  };
}

export function HintButton({ hints }: { hints: Hints }): ReactNode {
  if (!hints.offered) return null;
  return (
    <Button
      tone="quiet"
      icon="bulb"
      aria-label={t('table.hint')}
      explain={t('table.hintExplain')}
      busy={hints.asking}
      onClick={hints.ask}
    />
  );
}

export function HintBanner({ hints: { asking, given, dismiss } }: { hints: Hints }): ReactNode {
  const { screen } = useTable();
  // A hint is about the newest picture.
  const { behind } = useFrame();
  if (behind || (!asking && !given)) return null;
  const buttons = given && (
    <>
      <Button
        tone="primary"
        size="small"
        onClick={() => screen.act(given.action).then((played) => played && dismiss())}
      >
        {t('table.playIt')}
      </Button>
      <Button tone="quiet" size="small" icon="close" aria-label={t('table.putHintAway')} onClick={dismiss} />
    </>
  );
  return (
    <Note kind="answer" className="hint" label={t('table.hint')} buttons={buttons ?? false}>
      <span className="th-hint">{given ? t('table.hintGiven') : t('table.hintThinking')}</span>
      {given && (
        <ErrorBoundary fallback={() => t('table.hintUnreadable')}>
          <Wording {...given} />
        </ErrorBoundary>
      )}
    </Note>
  );
}

/** The action may come from another player's browser, so wording it may throw. */
function Wording({ action }: { action: unknown }): ReactNode {
  const { ui, screen } = useTable();
  return <PhraseText text={ui.words.action(action, screen.view)} />;
}
