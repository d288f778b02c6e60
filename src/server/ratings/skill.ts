// How one match moves its players' skills. Nothing here knows the database.
import type { Seat } from '../../engine/game.ts';
import type { Verdict } from '../../protocol/ratings.ts';

/** OpenSkill's belief about a player: the mean, and how far off it may be. */
export interface Skill {
  mu: number;
  sigma: number;
}

export const NEWCOMER: Skill = { mu: 25, sigma: 25 / 3 };

const NEWCOMER_RATING = 1500;
/** With this scale a gap between two settled ratings means about what it does in chess. */
const POINTS_PER_MU = 30;
const PROVISIONAL_MATCHES = 10;

export const ratingOf = ({ mu }: Skill): number => Math.round(NEWCOMER_RATING + (mu - NEWCOMER.mu) * POINTS_PER_MU);

export const isProvisional = (matches: number): boolean => matches < PROVISIONAL_MATCHES;

/** It takes a third of a second, which a site without rated matches never pays. */
export const loadOpenSkill = (): Promise<typeof import('openskill')> => import('openskill');

export interface RatedMatch {
  /** By seat: whoever began there. */
  players: readonly { skill: Skill; verdict: Verdict }[];
  sides: readonly Seat[][];
  winners: readonly Seat[];
}

/** The sides, with any that won only in part split in two. Leavers, and seats that no side names, stand alone. */
function teamsOf({ players, sides, winners }: RatedMatch): Seat[][] {
  const stayed = sides.map((side) => side.filter((seat) => players[seat].verdict !== 'left'));
  const loners = [...players.keys()].filter((seat) => !stayed.flat().includes(seat));
  return [...stayed, ...loners.map((seat) => [seat])]
    .flatMap((side) => [side.filter((seat) => winners.includes(seat)), side.filter((seat) => !winners.includes(seat))])
    .filter((team) => team.length > 0);
}

/** Each seat's new skill, or null where the match does not count. */
export async function skillsAfter(match: RatedMatch): Promise<(Skill | null)[]> {
  const { rate } = await loadOpenSkill();
  const { players, winners } = match;
  const hasLeft = (seat: Seat): boolean => players[seat].verdict === 'left';
  if (players.every((_, seat) => hasLeft(seat))) return players.map(() => null);
  const teams = teamsOf(match);

  // OpenSkill adds up a team's skills, which would make three beat two. Measured from the table's mean, size gives no advantage.
  const mean = players.reduce((sum, { skill }) => sum + skill.mu, 0) / players.length;
  const centred = teams.map((team) =>
    team.map((seat) => {
      const { mu, sigma } = players[seat].skill;
      return { mu: mu - mean, sigma };
    }),
  );

  // Leavers come last, whatever became of their seats.
  const rank = teams.map(([seat]) => (hasLeft(seat) ? 3 : winners.includes(seat) ? 1 : 2));
  const rated = rate(centred, { rank }).flat();
  const onlyLeaversWon = winners.length > 0 && winners.every(hasLeft);

  return players.map(({ skill, verdict }, seat) => {
    if (verdict === 'void') return null;
    const { mu, sigma } = rated[teams.flat().indexOf(seat)];
    if (verdict === 'won' || (onlyLeaversWon && !hasLeft(seat))) return { mu: Math.max(mu + mean, skill.mu), sigma };
    // Losers count as tied with each other, which would reward a weak one for losing in strong company.
    return { mu: verdict === 'drawn' ? mu + mean : Math.min(mu + mean, skill.mu), sigma };
  });
}
