import { type ReactNode, useEffect, useState } from 'react';
import { Button, classes, Dialog, Die, playSound } from 'turnhall/kit';
import { nameOf } from '../rules/map.ts';
import type { Battle, Moved, Owner, QuestEvent } from '../rules/types.ts';
import { COLOURS } from '../words.ts';
import { MAP_SIZE, REGIONS } from './map/geometry.ts';
import { Stack } from './map/pieces.tsx';
import { SIDE_STYLES } from './sides.ts';
import { t } from './text.ts';

/** In a long battle the rolls come too quickly for dice to tumble and still be read. */
const TUMBLE_MS = 500;

export type Attack = Moved & { battle: Battle };

export function isAttack(event: { type: string } | null): event is Attack {
  return event !== null && 'battle' in event && event.battle !== null;
}

function Troops({ owner, units, title }: { owner: Owner; units: number; title: string }): ReactNode {
  return (
    <div className="cq-troops">
      <svg viewBox="-42 -52 84 72" role="img" aria-label={t('battle.unitsLeft', { units })}>
        {units > 0 ? (
          <Stack owner={owner} units={units} />
        ) : (
          <path
            d="M-8 14l6-50l26 10l-8 5l6 9l-26-6"
            fill="#fff"
            stroke="#4a3b28"
            strokeWidth="2"
            strokeLinejoin="round"
          />
        )}
      </svg>
      {title}
    </div>
  );
}

interface RollProps {
  attack: Attack;
  index: number;
  tumble: boolean;
}

/** The dice of one roll, highest against highest. The loser of each pair is marked. */
function Pairs({ attack, index, tumble }: RollProps): ReactNode {
  const roll = attack.battle.rolls[index];
  const pairs = roll.attackerLoses + roll.defenderLoses;
  const rows = [
    { dice: roll.attack, owner: attack.seat, loses: (pair: number) => roll.attack[pair] <= roll.defence[pair] },
    {
      dice: roll.defence,
      owner: attack.found.owner ?? 'neutral',
      loses: (pair: number) => roll.attack[pair] > roll.defence[pair],
    },
  ];
  return rows.map(({ dice, owner, loses }) => (
    <div key={owner} className="cq-dice">
      {[...dice.entries()].map(([pair, face]) => (
        <span key={`${index} ${pair}`} className={classes(pair >= pairs ? 'is-idle' : loses(pair) && 'is-beaten')}>
          <Die
            face={face}
            size={38}
            colour={SIDE_STYLES[owner].colour}
            pipColour="#fff"
            roll={tumble ? index : undefined}
          />
        </span>
      ))}
    </div>
  ));
}

/** A battle as it stood after one of its rolls. */
function Field({ attack, index, tumble }: RollProps): ReactNode {
  const { rolls, attackersLeft } = attack.battle;
  const roll = rolls[index];
  const soFar = rolls.slice(0, index + 1);
  const defender = attack.found.owner ?? 'neutral';
  const losses = [
    roll.attackerLoses > 0 && t('battle.loses', { side: COLOURS[attack.seat], units: roll.attackerLoses }),
    roll.defenderLoses > 0 && t('battle.loses', { side: COLOURS[defender], units: roll.defenderLoses }),
  ];
  return (
    <>
      <div className="cq-field">
        <Troops
          owner={attack.seat}
          title={t('battle.attackers')}
          units={soFar.reduce((left, past) => left - past.attackerLoses, attack.units)}
        />
        <div>
          <Pairs attack={attack} index={index} tumble={tumble} />
        </div>
        <Troops
          owner={defender}
          title={t('battle.defenders')}
          units={soFar.reduce((left, past) => left - past.defenderLoses, attack.found.units)}
        />
      </div>
      <p className="cq-verdict">
        {t('battle.roll', { roll: index + 1, losses: losses.filter(Boolean).join(' ') })}{' '}
        {index === rolls.length - 1 && (
          <b>{t(attackersLeft > 0 ? 'battle.falls' : 'battle.holds', { territory: nameOf(attack.to) })}</b>
        )}
      </p>
    </>
  );
}

/** Plays a battle's rolls over `ms`, on the half of the board where the battle is not. */
export function BattlePopup({ attack, ms }: { attack: Attack; ms: number }): ReactNode {
  const { length } = attack.battle.rolls;
  const [index, setIndex] = useState(0);
  useEffect(() => {
    playSound('dice');
    if (index === length - 1) return;
    const timer = setTimeout(() => setIndex(index + 1), ms / (length + 1));
    return () => clearTimeout(timer);
  }, [index, length, ms]);

  return (
    <section
      className={classes('cq-popup', REGIONS[attack.to].y < MAP_SIZE.height * 0.45 && 'is-low')}
      aria-label={t('battle.label')}
      data-popup
    >
      <header>
        <h2>{t('battle.title', { territory: nameOf(attack.to) })}</h2>
        <small>{t('battle.skip')}</small>
      </header>
      <Field attack={attack} index={index} tumble={ms / (length + 1) >= TUMBLE_MS} />
    </section>
  );
}

/** Steps through every roll of these battles, starting at the last battle's first. */
function BattleReport({ attacks, onClose }: { attacks: readonly Attack[]; onClose(): void }): ReactNode {
  const [pages] = useState(() =>
    attacks.flatMap((attack) => attack.battle.rolls.map((_, index) => ({ attack, index }))),
  );
  const [page, setPage] = useState(() => pages.findLastIndex(({ index }) => index === 0));
  const { attack, index } = pages[page];
  const footer = (
    <>
      <Button icon="back" unavailable={page === 0 && t('battle.firstRoll')} onClick={() => setPage(page - 1)}>
        {t('battle.earlier')}
      </Button>
      <Button
        icon="next"
        unavailable={page === pages.length - 1 && t('battle.lastRoll')}
        onClick={() => setPage(page + 1)}
      >
        {t('battle.later')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('battle.title', { territory: nameOf(attack.to) })} onClose={onClose} footer={footer}>
      <div className="cq-report" aria-live="polite">
        <p>
          {t('battle.summary', {
            attackers: attack.units,
            defenders: attack.found.units,
            rolls: attack.battle.rolls.length,
          })}
        </p>
        <Field attack={attack} index={index} tumble />
      </div>
    </Dialog>
  );
}

export function ReviewButton({ events }: { events: readonly QuestEvent[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const attacks = events.filter(isAttack);
  return (
    <>
      <Button unavailable={attacks.length === 0 && t('button.noBattles')} onClick={() => setOpen(true)}>
        {t('button.review')}
      </Button>
      {open && attacks.length > 0 && <BattleReport attacks={attacks} onClose={() => setOpen(false)} />}
    </>
  );
}
