import type { PlanTerm } from '../../types.ts';
import { elementText, voiceText } from '../../words/names.ts';
import { questionText } from '../../words/questions.ts';

/** Reminds a player of something that binds their plan or their shipment. */
export function bindingText(term: PlanTerm): string {
  switch (term.kind) {
    case 'voice':
      return `The Voice orders you ${voiceText(term.play, term.card)}.`;
    case 'prescience':
      return `You told Prescience: ${elementText(term.element, term.value)}.`;
    case 'truthtrance':
      return `You answered ${term.yes ? 'yes' : 'no'} to “${questionText(term.question)}”`;
  }
}
