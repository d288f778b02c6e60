import type { ReactNode } from 'react';
import type { GameUi } from 'turnhall/kit';
import type { Messages } from '../../generated/messages.ts';
import { msg } from '../../text.ts';
import { rich } from '../text.ts';
import { CardGlossary } from './CardGlossary.tsx';
import { AllFactionSheets } from './FactionSheet.tsx';

type SectionId = keyof { [Id in keyof Messages as Id extends `rules.${infer Name}.text` ? Name : never]: Id };

function section(id: SectionId, kinds: string[]): GameUi['rules'][number] {
  const Body = (): ReactNode => rich(`rules.${id}.text`, { p: (text) => <p>{text}</p> });
  return { title: msg(`rules.${id}.title`), kinds, Body };
}

export const rules: GameUi['rules'] = [
  section('winning', []),
  section('setup', ['pickFaction', 'predict', 'pickTraitor', 'placeForces']),
  section('storm', ['dialStorm', 'stormLosses']),
  section('blow', ['nexus', 'ride', 'placeWorm', 'spareAlly']),
  section('charity', ['charity']),
  section('bidding', ['bid']),
  section('revival', ['revive']),
  section('shipment', ['ship', 'move', 'accompany']),
  section('battle', ['chooseBattle', 'voice', 'prescience', 'foretell', 'plan', 'callTraitor', 'settle']),
  section('collection', []),
  section('pauses', ['pause']),
  {
    title: msg('rules.cards'),
    kinds: ['weatherControl', 'familyAtomics', 'answer', 'cancelKarama'],
    Body: CardGlossary,
  },
  { title: msg('rules.factions'), Body: AllFactionSheets },
  section('advanced', ['placeAdvisor', 'declare', 'intrusion', 'guildTurn', 'capture', 'captive', 'giveBack']),
];
