import type { ReactNode } from 'react';
import { kindOf } from '../../data/index.ts';
import type { Card, PlanTerm } from '../../types/index.ts';
import { elementText, kindName, planText } from '../../words/names.ts';
import { useScreen } from '../context.ts';
import { Warning } from '../controls.tsx';
import { rich, t } from '../text.ts';
import { bindingText } from './binding-text.ts';

/** All that binds my plan, and all that I know of my opponent's, beside the choices that it bears on. */
export function Briefing({ terms }: { terms: readonly PlanTerm[] }): ReactNode {
  const { battle, foreseen, me, players } = useScreen().view;
  if (!battle) return null;
  const { voice, prescience } = battle;
  const order = voice && { kindId: voice.card, kind: kindName(voice.card) };
  const seen = prescience && foreseen && prescience.faction !== me && { ...prescience, ...foreseen };
  const seenCard = seen && (seen.element === 'weapon' || seen.element === 'defense') && (seen.value as Card | null);
  const exposed = players.find(({ faction, plan }) => plan && faction !== me)?.plan;
  return (
    <>
      {terms.map((term) => (
        <Warning key={bindingText(term)}>{bindingText(term)}</Warning>
      ))}
      {order && voice.faction === me && !terms.some(({ kind }) => kind === 'voice') && (
        <p className="treachery-known">{t('planner.voiceCannotObey', order)}</p>
      )}
      {order && voice.faction !== me && (
        <p className="treachery-known">{rich('planner.voiceOnThem', { ...order, play: voice.play })}</p>
      )}
      {seen && (
        <p className="treachery-known">
          {seenCard
            ? rich('planner.foreseenCard', { card: t(`card.${seenCard}`), kind: kindOf(seenCard) })
            : rich('planner.foreseenOther', { answer: elementText(seen.element, seen.value) })}
        </p>
      )}
      {exposed && <p className="treachery-known">{rich('planner.theirPlan', { plan: planText(exposed) })}</p>}
    </>
  );
}
