import { CARDS, type Card, type CardKind, KINDS, leaderName } from '../data/index.ts';
import type { Atom, Question } from '../types.ts';
import { dialText, territoryName, the } from './names.ts';

function heldText(card: Card | CardKind, atLeast: number): string {
  const name = card in CARDS ? CARDS[card as Card].name : KINDS[card as CardKind].name;
  return atLeast === 1 ? `a ${name}` : `${atLeast} or more of ${name}`;
}

function slotText(slot: string, kind: CardKind | null): string {
  return kind ? `your ${slot} will be a ${KINDS[kind].name}` : `you will play no ${slot}`;
}

function atomText(atom: Atom): string {
  switch (atom.ask) {
    case 'holds':
      return `you hold ${heldText(atom.card, atom.atLeast)}`;
    case 'spiceAtLeast':
      return `you have ${atom.amount} or more spice`;
    case 'hasTraitor':
      return `${leaderName(atom.leader)} is your traitor`;
    case 'hasTraitorFrom':
      return `you have a traitor among the leaders of ${the(atom.faction)}`;
    case 'predictedFaction':
      return `you predicted ${the(atom.faction)}`;
    case 'predictedTurnAtMost':
      return `you predicted turn ${atom.turn} or an earlier one`;
    case 'leaderIs':
      return atom.leader ? `your leader will be ${leaderName(atom.leader)}` : 'you will field no leader';
    case 'weaponIs':
      return slotText('weapon', atom.kind);
    case 'defenseIs':
      return slotText('defense', atom.kind);
    case 'dialAtLeast':
      return `you will dial ${dialText(atom.dial)} or more`;
    case 'supportAtLeast':
      return `you will spend ${atom.amount} or more spice on support`;
    case 'usesKwisatzHaderach':
      return 'you will use the Kwisatz Haderach';
    case 'shipsTo':
      return `you will ship ${atom.atLeast === 1 ? '' : `${atom.atLeast} or more forces `}to ${territoryName(atom.territory)}`;
    case 'text':
      return atom.text;
  }
}

function clause(question: Question, nested: boolean): string {
  if (!('of' in question)) return atomText(question);
  if (question.ask === 'not') return `it is false that ${clause(question.of, true)}`;
  const parts = question.of.map((part) => clause(part, true)).join(`, ${question.ask} `);
  return nested ? `(${parts})` : parts;
}

export function questionText(question: Question): string {
  return question.ask === 'text' ? question.text : `Is it true that ${clause(question, false)}?`;
}
