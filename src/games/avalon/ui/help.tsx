import type { ReactNode } from 'react';
import { type GameUi, Primer } from 'turnhall/kit';
import { evilCount, failsNeeded, QUESTS, teamSize } from '../rules/quests.ts';
import { ROLES } from '../rules/roles.ts';
import type { Avalon } from '../rules/types.ts';
import { Sigil, type SigilName } from './art/Sigil.tsx';
import { RoleCard, RoleList } from './cards.tsx';

const STEPS: [SigilName, string, string][] = [
  ['crown', 'Propose', 'The leader picks a team for the quest.'],
  ['yes', 'Vote', 'Everybody approves or rejects it. Five rejections in a row, and evil wins.'],
  ['grail', 'Quest', 'The team plays cards in secret. Only evil may play Fail, and one is usually enough.'],
  ['dagger', 'The last word', 'If three quests succeed, evil can still win by naming Merlin.'],
];

export function Summary(): ReactNode {
  return (
    <Primer
      picture={
        <div className="av-summary-cards">
          <RoleCard of="servant" />
          <RoleCard of="merlin" />
          <RoleCard of="assassin" />
        </div>
      }
      goal={
        <>
          You are secretly <b>good</b> or <b>evil</b>, and your side must win three quests. Evil knows its own. Of the
          good, only Merlin knows them.
        </>
      }
      steps={STEPS.map(([sigil, title, text]) => ({
        title,
        text,
        picture: (
          <span className="av-token is-team av-summary-token">
            <Sigil name={sigil} />
          </span>
        ),
      }))}
    />
  );
}

function TeamSizes(): ReactNode {
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>Players</th>
            <th>Evil</th>
            <th>Teams for quests 1 to 5</th>
          </tr>
        </thead>
        <tbody>
          {[5, 6, 7, 8, 9, 10].map((seats) => (
            <tr key={seats}>
              <td>{seats}</td>
              <td>{evilCount(seats)}</td>
              <td>
                {QUESTS.map((quest) => `${teamSize(seats, quest)}${failsNeeded(seats, quest) > 1 ? '*' : ''}`).join(
                  ', ',
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>* It takes two Fail cards to lose this quest.</p>
    </>
  );
}

function section(title: string, kinds: string[], ...paragraphs: string[]): GameUi<Avalon>['rules'][number] {
  return { title, kinds, Body: () => paragraphs.map((text) => <p key={text}>{text}</p>) };
}

export const rules: GameUi<Avalon>['rules'] = [
  section(
    'The goal',
    [],
    'Everybody is dealt a secret role on the side of good or of evil, and wins or loses with that side.',
    'Good wins if three quests succeed and Merlin is not named. Evil wins if three quests fail, if five teams in a row are rejected, or if the assassin names Merlin.',
    'Talk as much as you like and claim whatever you like, but never show your card.',
  ),
  section(
    'Proposing a team',
    ['propose'],
    'The leader, who wears the crown, picks as many players as the quest’s circle shows. The leader may go or stay.',
    'After every proposal, approved or not, the crown moves one seat clockwise.',
  ),
  section(
    'Voting',
    ['vote'],
    'Everybody votes, the team and the leader too. Votes stay sealed until the last is in, and are then shown with their names.',
    'The team goes if more than half approve. A tie rejects it.',
    'A fifth rejection in a row wins the game for evil, unless the table has chosen to have no limit or to send the fifth team without a vote.',
  ),
  section(
    'The quest',
    ['quest'],
    'Each member plays one card face down. Good must play Success. Evil may play either, and sometimes passes a quest to win trust.',
    'Everybody is shown both cards, and if your role allows only one, either button plays it. If your time runs out, a card that you may play is drawn at random.',
    'The table learns how many Fails were played, but not by whom. One loses the quest, except that the fourth quest takes two when seven or more are playing.',
  ),
  section(
    'The assassination',
    ['assassinate'],
    'After the third success the assassin steps forward and names one player. If that is Merlin, evil wins; if it is anybody else, good does.',
    'Without the Assassin card another evil player has this task, and is told so on their role card. Without Merlin, the third success ends the game.',
  ),
  { title: 'Team sizes', Body: TeamSizes },
  { title: 'The roles', Body: () => <RoleList roles={ROLES} /> },
  section(
    'Option: the Lady of the Lake',
    ['lady'],
    'She starts with the player before the first leader. After quests 2, 3 and 4 her holder examines somebody who has never held her, and secretly learns whether they are good or evil. The answer is written on the holder’s role card.',
    'The examined player takes the Lady. The old holder may tell the table the truth, or lie.',
  ),
  section(
    'Option: Excalibur',
    ['giveExcalibur', 'useExcalibur'],
    'Before the vote, the leader hands Excalibur to another member of the team.',
    'Once the quest cards are in, its bearer may turn one companion’s card into its opposite. Everybody sees whose card it was. Only the bearer learns what had been played.',
  ),
  section(
    'Option: the Lancelots',
    [],
    'One Lancelot starts good and one evil. At a switch they exchange sides, and each wins with the side he ends on. What others were shown at the start does not change.',
    'Unannounced switches: a loyalty card is turned as each of quests 3, 4 and 5 begins, from a pile of five with two switches. Evil knows its Lancelot, but he knows nobody.',
    'Switches known in advance: the same, but every quest’s card lies face up from the start, and whichever Lancelot is evil must play Fail.',
    'No switches: the two know each other, and the evil one knows his allies.',
  ),
];

export const tips: GameUi<Avalon>['tips'] = [
  {
    kind: 'propose',
    spot: 'board',
    text: 'You lead. Tap players at the table to pick a team that you trust, then propose it. You may pick yourself.',
  },
  {
    kind: 'vote',
    spot: 'mine',
    text: 'Hold this card to see your role. Then vote: reject a team if you suspect somebody on it.',
  },
  {
    kind: 'vote',
    spot: 'quests',
    text: 'Three quests won or lost decide the game. Tap a past quest to see who went and who voted for them.',
  },
  {
    kind: 'quest',
    spot: 'actions',
    text: 'Nobody sees who plays which card. Good must play Success; evil may choose.',
  },
  { kind: 'lady', spot: 'mine', text: 'Pick a player. Their true side will be written on your role card.' },
  { kind: 'useExcalibur', spot: 'actions', text: 'Turning a card makes a Fail a Success, and a Success a Fail.' },
  {
    kind: 'assassinate',
    spot: 'mine',
    text: 'Look through the votes. Merlin is whoever was right a little too often.',
  },
];
