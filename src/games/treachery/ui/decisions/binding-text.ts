import type { PlanTerm } from '../../types/index.ts';
import { elementText, kindName } from '../../words/names.ts';
import { questionText } from '../../words/questions.ts';
import { t } from '../text.ts';

/** Reminds a player of something that binds their plan or their shipment. */
export function bindingText(term: PlanTerm): string {
  switch (term.kind) {
    case 'voice':
      return t('binding.voiceOrdersYou', { kindId: term.card, kind: kindName(term.card), play: term.play });
    case 'prescience':
      return t('binding.youToldPrescience', { answer: elementText(term.element, term.value) });
    case 'truthtrance':
      return t('binding.youAnswered', { yes: term.yes, question: questionText(term.question) });
  }
}
