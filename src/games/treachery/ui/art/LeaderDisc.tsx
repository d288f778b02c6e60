import type { ReactNode } from 'react';
import { classes } from 'turnhall/kit';
import { type Commander, type Disc, KWISATZ, KWISATZ_RULES, LEADERS } from '../../data/index.ts';
import { t } from '../text.ts';
import { FACTION_STYLES } from './emblems.ts';
import { portraitOf } from './portraits.ts';

/** On a smaller disc the strength would be under 11 px. */
const LEGIBLE = 37;

type Anyone = Disc | Commander;

export function discName(leader: Anyone): string {
  return t(`leader.${leader}`);
}

function printOf(leader: Anyone): { colour: string; strength: string } {
  if (leader === 'cheap-hero') return { colour: '#6b5d48', strength: '0' };
  if (leader === KWISATZ) return { colour: FACTION_STYLES.atreides.colour, strength: `+${KWISATZ_RULES.bonus}` };
  const { faction, strength } = LEADERS[leader];
  return { colour: FACTION_STYLES[faction].colour, strength: `${strength}` };
}

interface LeaderDiscProps {
  leader: Anyone;
  size?: number;
  dead?: boolean;
}

/** A cameo in the faction's colour, with the leader's strength. */
export function LeaderDisc({ leader, size = 44, dead = false }: LeaderDiscProps): ReactNode {
  const { colour, strength } = printOf(leader);
  const { back, front, chin } = portraitOf(leader);
  return (
    <svg
      className={classes('treachery-disc', dead && 'is-dead')}
      viewBox="0 0 50 50"
      style={{ width: `${size / 16}rem` }}
      role="img"
      aria-label={t('disc.label', { leader: discName(leader), strength, dead })}
    >
      <circle cx={24} cy={26} r={23} fill="#1d130b" opacity={0.55} />
      <circle cx={24} cy={24} r={23} fill={colour} />
      <circle cx={24} cy={24} r={20} fill="#e9d5a8" />
      <circle cx={24} cy={24} r={20} fill={colour} opacity={0.25} />
      <path d={back} fill="#33231a" />
      <path d="M9 38c3-4 8-4 11-6h8c3 2 8 2 11 6-8 9-22 9-30 0z" fill={colour} />
      <ellipse cx={24} cy={22} rx={8.3} ry={11} fill="#e8bd90" stroke="#33231a" strokeWidth={0.8} />
      <path d="M19 21.5h3M26 21.5h3M22 28h4" stroke="#33231a" strokeWidth={1.2} strokeLinecap="round" />
      <path d={chin} fill="#4d392b" />
      <path d={front} fill="#33231a" />
      {dead && <path d="M9 9l30 30M39 9L9 39" stroke="#a31d16" strokeWidth={4} strokeLinecap="round" />}
      {size >= LEGIBLE && (
        <>
          <circle cx={39} cy={39} r={10} fill="#fff8e6" stroke={colour} strokeWidth={2} />
          <text x={39} y={44.5} textAnchor="middle" fontSize={15} fontWeight={800} fill="#29180c">
            {strength}
          </text>
        </>
      )}
    </svg>
  );
}
