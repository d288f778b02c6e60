import type { ReactNode } from 'react';
import { counted } from 'turnhall/sdk';
import { CARDS, FACTIONS, LEADERS, LOCATIONS } from '../../data/index.ts';
import { sizeOf, totalOf } from '../../rules/helpers.ts';
import type { AskOf } from '../../types.ts';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { toggled, useDraft } from '../context.ts';
import { Act, CardSet, Panel, Pass, TroopCounter } from '../controls.tsx';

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
    ask.stacks.map(({ at }) => ask.suggested.find((group) => group.at === at) ?? { at, ordinary: 0, elite: 0 }),
  );
  const [discards, setDiscards] = useDraft(
    'discards',
    [...ask.cards.keys()].filter((index) => CARDS[ask.cards[index]].kind === 'worthless'),
  );
  const total = totalOf(losses);
  const fits = ask.options.some(({ ordinary, elite }) => ordinary === total.ordinary && elite === total.elite);
  const due = ask.options
    .map(({ ordinary, elite }) => counted(ordinary, 'force') + (elite > 0 ? ` and ${elite} elite` : ''))
    .join(', or ');
  const open = ask.options.length > 1 || (ask.stacks.length > 1 && sizeOf(ask.options[0]) > 0);
  const discard = discards.map((index) => ask.cards[index]);
  return (
    <Panel
      title="The battle is yours"
      hint={`You lose ${due}.${ask.cards.length > 0 ? ' Pick any card that you want to discard; you keep the rest.' : ''}`}
      buttons={
        <Act
          action={
            fits
              ? { type: 'settle', losses: losses.filter((group) => sizeOf(group) > 0), discard }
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
            onChange={(troops) => setLosses(losses.with(index, { ...troops, at: stack.at }))}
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
