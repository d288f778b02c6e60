import type { ReactNode } from 'react';
import { CARDS, LOCATIONS } from '../../data/index.ts';
import { sizeOf, totalOf } from '../../rules/helpers.ts';
import type { AskOf } from '../../types/index.ts';
import { cardList, joined } from '../../words/names.ts';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { toggled, useDraft } from '../context.ts';
import { Act, CardSet, Panel, Pass, TroopCounter } from '../controls.tsx';
import { t } from '../text.ts';

export function CallTraitor({ ask }: { ask: AskOf<'callTraitor'> }): ReactNode {
  if (!ask.playable || !ask.leader)
    return (
      <Panel
        title={t('aftermath.noTraitor')}
        hint={t('aftermath.bothSidesAre')}
        buttons={<Pass tone="primary">{t('aftermath.continue')}</Pass>}
      />
    );
  return (
    <Panel
      title={t('aftermath.isYourTraitor', { leader: t(`leader.${ask.leader}`) })}
      hint={t('aftermath.callTraitor')}
      buttons={
        <>
          <Pass>{t('aftermath.keepSecret')}</Pass>
          <Act action={{ type: 'callTraitor' }}>{t('aftermath.callTraitorFull')}</Act>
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
  const due = joined(
    ask.options.map(({ ordinary, elite }) => t('aftermath.losses', { ordinary, elite })),
    'or',
  );
  const open = ask.options.length > 1 || (ask.stacks.length > 1 && sizeOf(ask.options[0]) > 0);
  const discard = discards.map((index) => ask.cards[index]);
  return (
    <Panel
      title={t('aftermath.battleIsYours')}
      hint={t('aftermath.youLosePick', { due, playedCards: ask.cards.length > 0 })}
      buttons={
        <Act
          action={
            fits
              ? { type: 'settle', losses: losses.filter((group) => sizeOf(group) > 0), discard }
              : t('aftermath.youMustLose', { due })
          }
        >
          {discard.length > 0
            ? t('aftermath.discard', { cards: cardList(discard) })
            : ask.cards.length > 0
              ? t('aftermath.keepMyCards')
              : t('aftermath.takeLosses')}
        </Act>
      }
    >
      {open &&
        ask.stacks.map((stack, index) => (
          <TroopCounter
            key={stack.at}
            label={(forces) => t('aftermath.lostInSector', { forces, sector: LOCATIONS[stack.at].sector ?? 0 })}
            available={stack}
            value={losses[index]}
            onChange={(troops) => setLosses(losses.with(index, { ...troops, at: stack.at }))}
          />
        ))}
      {ask.cards.length > 0 && (
        <CardSet
          label={t('aftermath.cardsToDiscard')}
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
      title={t('aftermath.takeCaptive')}
      hint={t('aftermath.youDrawOne', { from: ask.from })}
      buttons={
        <>
          <Pass>{t('aftermath.takeNone')}</Pass>
          <Act action={{ type: 'capture' }}>{t('aftermath.captureButton')}</Act>
        </>
      }
    />
  );
}

export function Captive({ ask }: { ask: AskOf<'captive'> }): ReactNode {
  return (
    <Panel
      title={t('aftermath.youHaveCaptured', { leader: t(`leader.${ask.leader}`) })}
      hint={t('aftermath.captiveFightsOne')}
      buttons={
        <>
          <Act tone="danger" action={{ type: 'captive', kill: true }}>
            {t('aftermath.killFor2')}
          </Act>
          <Act action={{ type: 'captive', kill: false }}>{t('aftermath.keepCaptive')}</Act>
        </>
      }
    >
      <LeaderDisc leader={ask.leader} size={64} />
    </Panel>
  );
}
