import type { ReactNode } from 'react';
import { Die, type GameUi, Primer } from 'turnhall/kit';
import { Stack, Stronghold } from './map/pieces.tsx';
import { RecruitSum } from './Recruits.tsx';
import { LIVERIES } from './sides.ts';

const POINTS = [
  {
    title: 'Guard your star',
    text: 'It is your base, and most recruits arrive there.',
    picture: <Stronghold id={1} />,
  },
  {
    title: 'March as far as you like',
    text: 'A move takes all of a stack but one to a neighbouring territory. The same units may move again and again.',
    picture: (
      <g transform="scale(1.3)">
        <Stack owner={0} units={5} />
      </g>
    ),
  },
  {
    title: 'Fight with dice',
    text: 'Up to three dice attack and two defend. The higher die wins, and a tie goes to the defender. You see your chance first.',
    picture: (
      <>
        <Die face={6} x={-50} y={-44} size={52} colour={LIVERIES[0].colour} pipColour="#fff" />
        <Die face={4} x={0} y={-14} size={52} colour={LIVERIES[1].colour} pipColour="#fff" />
      </>
    ),
  },
  {
    title: 'End your turn to recruit',
    text: 'You gain one unit, one for every three territories, and two for each round fort.',
    picture: <Stronghold id={17} />,
  },
];

function Vignette({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg viewBox="-66 -74 132 132" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Summary(): ReactNode {
  return (
    <Primer
      goal={
        <>
          <b>Capture the enemy base</b> and you win at once. Spread out first: land and forts raise your army.
        </>
      }
      steps={POINTS.map((point) => ({ ...point, picture: <Vignette>{point.picture}</Vignette> }))}
    />
  );
}

const KEY = [
  { text: 'A base. Take the enemy’s to win.', picture: <Stronghold id={1} /> },
  { text: 'A fort earns two recruits a turn.', picture: <Stronghold id={17} /> },
  {
    text: 'Neutral units only defend.',
    picture: (
      <g transform="translate(2 8) scale(1.4)">
        <Stack owner="neutral" units={3} />
      </g>
    ),
  },
];

/** Shown beside the map, where there is room. */
export function MapKey(): ReactNode {
  return (
    <ul className="cq-key" aria-label="Key to the map">
      {KEY.map(({ text, picture }) => (
        <li key={text}>
          <Vignette>{picture}</Vignette>
          {text}
        </li>
      ))}
    </ul>
  );
}

export const rules: GameUi['rules'] = [
  {
    title: 'Moving',
    kinds: ['turn'],
    Body: () => (
      <>
        <p>Blue goes first. On your turn make as many moves as you like, up to 100, and then end the turn.</p>
        <p>
          A move starts from a territory with two or more of your units and crosses one border. It always takes all of
          them but one. Empty land becomes yours, your own units join up, and anybody else’s start a battle. Water and
          mountains cannot be crossed.
        </p>
        <p>
          Tap a stack, then a glowing territory. If it lies beyond your own land, the stack marches there and collects
          the spare units that it passes. Tap the stack again, or press Escape, to put it down.
        </p>
      </>
    ),
  },
  {
    title: 'Battles',
    Body: () => (
      <>
        <p>
          The attacker rolls a die for each unit that moved, three at most, and the defender one for each unit, two at
          most. Highest meets highest and second meets second. The lower die of each pair costs its side a unit, and a
          tie costs the attacker.
        </p>
        <p>
          Rolls go on until one side has nobody left. There is no retreat. Attackers who win move in, and may go on.
        </p>
        <p>
          Grey neutral units only defend. Forts give no help in a fight, and bases only at a table with fortified bases:
          there the defender rolls one more die and drops the lowest.
        </p>
      </>
    ),
  },
  {
    title: 'Recruits',
    Body: () => (
      <>
        <p>
          When your turn ends, your base gains one unit, one for every three territories that you hold, and one for each
          of your forts. Each fort gains a unit too. Land counts even if it is cut off or newly won. With eight
          territories, two of them forts:
        </p>
        <RecruitSum recruits={{ territories: 8, forts: [17, 29], atBase: 5 }} />
      </>
    ),
  },
  {
    title: 'Winning',
    Body: () => (
      <p>
        Capturing the other base wins at once. If both still stand after Red’s turn in the last round, whoever holds
        more territories wins, and equal numbers are a draw.
      </p>
    ),
  },
];

export const tips: GameUi['tips'] = [
  {
    kind: 'turn',
    spot: 'stack',
    text: 'Tap your glowing stack, then a territory to march to. One unit always stays behind.',
  },
  {
    kind: 'turn',
    spot: 'recruits end-turn',
    text: 'Move as often as you like, then end your turn to recruit. Land and round forts earn more.',
  },
];
