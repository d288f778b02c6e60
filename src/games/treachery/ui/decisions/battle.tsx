import type { ReactNode } from 'react';
import { Choice } from 'turnhall/kit';
import {
  FACTIONS,
  KINDS,
  PLAN_ELEMENTS,
  type PlanElement,
  TERRITORIES,
  VOICE_KINDS,
  type VoiceKind,
} from '../../data/index.ts';
import type { AskOf, PlanValue } from '../../types.ts';
import { capital, valueText } from '../../words/names.ts';
import { FactionMark } from '../art/Marks.tsx';
import { useDraft } from '../context.ts';
import { Act, Options, Panel, Pass } from '../controls.tsx';
import { territoryPicking } from '../map/Chart.tsx';
import { usePickOnMap } from '../map/picking.ts';

export function ChooseBattle({ ask }: { ask: AskOf<'chooseBattle'> }): ReactNode {
  const [battle, setBattle] = useDraft('battle', 0);
  const { territory, opponent } = ask.battles[battle] ?? ask.battles[0];
  const fields = ask.battles.map((other) => other.territory);
  usePickOnMap(territoryPicking(fields, [territory], 'Fight in', (id) => setBattle(fields.indexOf(id))));
  return (
    <Panel
      title="Which battle comes first?"
      hint="You are the aggressor, so you win ties. A leader can fight in only one territory a turn."
      buttons={<Act action={{ type: 'chooseBattle', territory, opponent }}>Fight in {TERRITORIES[territory].name}</Act>}
    >
      <Options
        label="Battle"
        options={[...fields.keys()]}
        value={battle}
        onChange={setBattle}
        show={(index) => (
          <>
            <FactionMark faction={ask.battles[index].opponent} /> {FACTIONS[ask.battles[index].opponent].name} in{' '}
            {TERRITORIES[fields[index]].name}
          </>
        )}
      />
    </Panel>
  );
}

export function Voice({ ask }: { ask: AskOf<'voice'> }): ReactNode {
  const [play, setPlay] = useDraft('play', false);
  const [kind, setKind] = useDraft<VoiceKind | undefined>('kind', undefined);
  return (
    <Panel
      title="Use the Voice"
      hint={`The ${FACTIONS[ask.opponent].name} must obey if they can. Forbid the defense against your weapon, or the weapon that you fear.`}
      buttons={
        <>
          <Pass>Stay silent</Pass>
          <Act action={kind ? { type: 'voice', play, kind } : 'Pick a kind of card first'}>Give the order</Act>
        </>
      }
    >
      <Choice
        label="Order"
        value={play}
        options={[
          { value: false, label: 'Must not play' },
          { value: true, label: 'Must play' },
        ]}
        onChange={setPlay}
      />
      <Options
        label="Kind of card"
        options={VOICE_KINDS}
        value={kind}
        onChange={setKind}
        show={(id) => capital(KINDS[id].name)}
      />
    </Panel>
  );
}

export function Prescience({ ask }: { ask: AskOf<'prescience'> }): ReactNode {
  const [element, setElement] = useDraft<PlanElement>('element', 'weapon');
  return (
    <Panel
      title="Use Prescience"
      hint={`The ${FACTIONS[ask.opponent].name} must name one part of their plan now, and keep to it.`}
      buttons={
        <>
          <Pass>Ask nothing</Pass>
          <Act action={{ type: 'prescience', element }}>Ask for the {element}</Act>
        </>
      }
    >
      <Options label="Part of the plan" options={PLAN_ELEMENTS} value={element} onChange={setElement} show={capital} />
    </Panel>
  );
}

export function Foretell({ ask }: { ask: AskOf<'foretell'> }): ReactNode {
  const [picked, setValue] = useDraft<PlanValue | undefined>(
    'value',
    ask.values.length === 1 ? ask.values[0] : undefined,
  );
  const value = ask.values.find((other) => other === picked);
  return (
    <Panel
      title={`Name your ${ask.element}`}
      hint="The Atreides foresee this part of your plan. You will be bound by your answer."
      buttons={
        <Act action={value === undefined ? `Pick your ${ask.element} first` : { type: 'foretell', value }}>Answer</Act>
      }
    >
      <Options
        label={capital(ask.element)}
        options={ask.values}
        value={value}
        onChange={setValue}
        show={(other) => capital(valueText(other))}
      />
    </Panel>
  );
}
