import type { Phrase } from 'turnhall/sdk';
import { CARDS, type Card, type CardKind } from '../data/index.ts';
import { msg } from '../text.ts';
import type { Atom, Question } from '../types/index.ts';
import { cardName, dialText, joined, kindName, leaderName, territoryName } from './names.ts';

function heldText(card: Card | CardKind, atLeast: number): Phrase {
  const name = card in CARDS ? cardName(card as Card) : kindName(card as CardKind);
  return msg('question.holds', { atLeast, name });
}

function slotText(slot: 'weapon' | 'defense', kind: CardKind | null): Phrase {
  return kind ? msg('question.slotIs', { slot, kind: msg(`kind.${kind}.name`) }) : msg('question.slotEmpty', { slot });
}

function atomText(atom: Atom): Phrase {
  switch (atom.ask) {
    case 'holds':
      return heldText(atom.card, atom.atLeast);
    case 'spiceAtLeast':
      return msg('question.spiceAtLeast', { amount: atom.amount });
    case 'hasTraitor':
      return msg('question.hasTraitor', { leader: leaderName(atom.leader) });
    case 'hasTraitorFrom':
      return msg('question.hasTraitorFrom', { faction: atom.faction });
    case 'predictedFaction':
      return msg('question.predictedFaction', { faction: atom.faction });
    case 'predictedTurnAtMost':
      return msg('question.predictedTurnAtMost', { turn: atom.turn });
    case 'leaderIs':
      return atom.leader ? msg('question.leaderIs', { leader: leaderName(atom.leader) }) : msg('question.noLeader');
    case 'weaponIs':
      return slotText('weapon', atom.kind);
    case 'defenseIs':
      return slotText('defense', atom.kind);
    case 'dialAtLeast':
      return msg('question.dialAtLeast', { dial: dialText(atom.dial) });
    case 'supportAtLeast':
      return msg('question.supportAtLeast', { amount: atom.amount });
    case 'usesKwisatzHaderach':
      return msg('question.usesKwisatzHaderach');
    case 'shipsTo':
      return msg('question.shipsTo', { atLeast: atom.atLeast, territory: territoryName(atom.territory) });
    case 'text':
      return { name: atom.text };
  }
}

function clause(question: Question, nested: boolean): Phrase {
  if (!('of' in question)) return atomText(question);
  if (question.ask === 'not') return msg('question.not', { statement: clause(question.of, true) });
  const parts = joined(
    question.of.map((part) => clause(part, true)),
    question.ask,
  );
  return nested ? msg('question.nested', { parts }) : parts;
}

export function questionText(question: Question): Phrase {
  return question.ask === 'text'
    ? { name: question.text }
    : msg('question.whole', { statement: clause(question, false) });
}
