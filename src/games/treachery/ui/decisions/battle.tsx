import type { ReactNode } from 'react';
import { Choice } from 'turnhall/kit';
import { counted } from 'turnhall/sdk';
import {
  CARDS,
  FACTIONS,
  KINDS,
  LEADERS,
  LOCATIONS,
  PLAN_ELEMENTS,
  type PlanElement,
  TERRITORIES,
  VOICE_KINDS,
  type VoiceKind,
} from '../../data/index.ts';
import { sizeOf, totalOf } from '../../rules/helpers.ts';
import type { AskOf, PlanValue } from '../../types.ts';
import { capital, valueText } from '../../words/names.ts';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { FactionMark } from '../art/Marks.tsx';
import { toggled, useDraft } from '../context.ts';
import {
  Act,
  CardSet,
  Options,
  Panel,
  Pass,
  TroopCounter,
} from '../controls.tsx';
import { territoryPicking } from '../map/Chart.tsx';
import { usePickOnMap } from '../map/picking.ts';

export function ChooseBattle({
  ask,
}: {
  ask: AskOf<'chooseBattle'>;
}): ReactNode {
  const [battle, setBattle] = useDraft('battle', 0);
  const { territory, opponent } = ask.battles[battle] ?? ask.battles[0];
  const fields = ask.battles.map((other) => other.territory);
  usePickOnMap(
    territoryPicking(fields, [territory], 'Fight in', (id) =>
      setBattle(fields.indexOf(id)),
    ),
  );
  return (
    <Panel
      title="Which battle comes first?"
      hint="You are the aggressor, so you win ties. A leader can fight in only one territory a turn."
      buttons={
        <Act action={{ type: 'chooseBattle', territory, opponent }}>
          Fight in {TERRITORIES[territory].name}
        </Act>
      }
    >
      <Options
        label="Battle"
        options={[...fields.keys()]}
        value={battle}
        onChange={setBattle}
        show={(index) => (
          <>
            <FactionMark faction={ask.battles[index].opponent} />{' '}
            {FACTIONS[ask.battles[index].opponent].name} in{' '}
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
          <Act
            action={
              kind ? { type: 'voice', play, kind } : 'Pick a kind of card first'
            }
          >
            Give the order
          </Act>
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
          <Act action={{ type: 'prescience', element }}>
            Ask for the {element}
          </Act>
        </>
      }
    >
      <Options
        label="Part of the plan"
        options={PLAN_ELEMENTS}
        value={element}
        onChange={setElement}
        show={capital}
      />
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
        <Act
          action={
            value === undefined
              ? `Pick your ${ask.element} first`
              : { type: 'foretell', value }
          }
        >
          Answer
        </Act>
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

export function CallTraitor({ ask }: { ask: AskOf<'callTraitor'> }): ReactNode {
  if (!ask.playable || !ask.leader)
    return (
      <Panel
        title="No traitor of yours"
        hint="Both sides are asked, so that waiting tells nothing."
        buttons={<Pass tone="primary">Continue</Pass>}
      />
    );
  return (
    <Panel
      title={`${LEADERS[ask.leader].name} is your traitor`}
      hint="Call the traitor to win outright, losing no forces, leader or cards."
      buttons={
        <>
          <Pass>Keep the secret</Pass>
          <Act action={{ type: 'callTraitor' }}>Call the traitor</Act>
        </>
      }
    />
  );
}

export function Settle({ ask }: { ask: AskOf<'settle'> }): ReactNode {
  const [losses, setLosses] = useDraft(
    'losses',
    ask.stacks.map(
      ({ at }) =>
        ask.suggested.find((group) => group.at === at) ?? {
          at,
          ordinary: 0,
          elite: 0,
        },
    ),
  );
  const [discards, setDiscards] = useDraft(
    'discards',
    [...ask.cards.keys()].filter(
      (index) => CARDS[ask.cards[index]].kind === 'worthless',
    ),
  );
  const total = totalOf(losses);
  const fits = ask.options.some(
    ({ ordinary, elite }) =>
      ordinary === total.ordinary && elite === total.elite,
  );
  const due = ask.options
    .map(
      ({ ordinary, elite }) =>
        counted(ordinary, 'force') + (elite > 0 ? ` and ${elite} elite` : ''),
    )
    .join(', or ');
  const open =
    ask.options.length > 1 ||
    (ask.stacks.length > 1 && sizeOf(ask.options[0]) > 0);
  const discard = discards.map((index) => ask.cards[index]);
  return (
    <Panel
      title="The battle is yours"
      hint={`You lose ${due}.${ask.cards.length > 0 ? ' Pick any card that you want to discard; you keep the rest.' : ''}`}
      buttons={
        <Act
          action={
            fits
              ? {
                  type: 'settle',
                  losses: losses.filter((group) => sizeOf(group) > 0),
                  discard,
                }
              : `You must lose ${due}`
          }
        >
          {discard.length > 0
            ? `Discard ${discard.map((card) => CARDS[card].name).join(' and ')}`
            : ask.cards.length > 0
              ? 'Keep my cards'
              : 'Take the losses'}
        </Act>
      }
    >
      {open &&
        ask.stacks.map((stack, index) => (
          <TroopCounter
            key={stack.at}
            label={`lost in sector ${LOCATIONS[stack.at].sector}`}
            available={stack}
            value={losses[index]}
            onChange={(troops) =>
              setLosses(losses.with(index, { ...troops, at: stack.at }))
            }
          />
        ))}
      {ask.cards.length > 0 && (
        <CardSet
          label="Cards to discard"
          cards={ask.cards}
          chosen={discards}
          onToggle={(index) => setDiscards(toggled(discards, index))}
        />
      )}
    </Panel>
  );
}

export function Capture({ ask }: { ask: AskOf<'capture'> }): ReactNode {
  return (
    <Panel
      title="Take a captive?"
      hint={`You draw one of the ${FACTIONS[ask.from].name} leaders at random, to kill or to use once.`}
      buttons={
        <>
          <Pass>Take none</Pass>
          <Act action={{ type: 'capture' }}>Take a captive</Act>
        </>
      }
    />
  );
}

export function Captive({ ask }: { ask: AskOf<'captive'> }): ReactNode {
  return (
    <Panel
      title={`You have captured ${LEADERS[ask.leader].name}`}
      hint="A captive fights one battle for you, but may still be somebody’s traitor."
      buttons={
        <>
          <Act tone="danger" action={{ type: 'captive', kill: true }}>
            Kill for 2 spice
          </Act>
          <Act action={{ type: 'captive', kill: false }}>Keep the captive</Act>
        </>
      }
    >
      <LeaderDisc leader={ask.leader} size={64} />
    </Panel>
  );
}
