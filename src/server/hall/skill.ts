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
const POINTS_A_MU = 30;
const PROVISIONAL_MATCHES = 10;

export const ratingOf = ({ mu }: Skill): number => Math.round(NEWCOMER_RATING + (mu - NEWCOMER.mu) * POINTS_A_MU);

export const isProvisional = (matches: number): boolean => matches < PROVISIONAL_MATCHES;

/** It takes a third of a second, which a site without rated matches never pays. */
export const loadOpenSkill = (): Promise<typeof import('openskill')> => import('openskill');

export interface RatedMatch {
  /** By seat: whoever began there. */
  players: readonly { skill: Skill; verdict: Verdict }[];
  sides: readonly Seat[][];
  winners: readonly Seat[];
}

/** The sides, with any that won only in part split in two, and any seat that no side names on its own. */
function teamsOf({ players, sides, winners }: RatedMatch): Seat[][] {
  const loners = [...players.keys()].filter((seat) => !sides.flat().includes(seat));
  return [...sides, ...loners.map((seat) => [seat])]
    .flatMap((side) => [side.filter((seat) => winners.includes(seat)), side.filter((seat) => !winners.includes(seat))])
    .filter((team) => team.length > 0);
}

/** Each seat's new skill, or null where the match does not count. */
export async function skillsAfter(match: RatedMatch): Promise<(Skill | null)[]> {
  const { rate } = await loadOpenSkill();
  const { players, winners } = match;
  const teams = teamsOf(match);

  // OpenSkill adds up a team's skills, which would make three beat two. Measured from the table's mean, size is no edge.
  const mean = players.reduce((sum, { skill }) => sum + skill.mu, 0) / players.length;
  const centred = teams.map((team) =>
    team.map((seat) => {
      const { mu, sigma } = players[seat].skill;
      return { mu: mu - mean, sigma };
    }),
  );

  return players.map(({ skill, verdict }, seat) => {
    if (verdict === 'void') return null;
    // A leaver is rated as if their side had come last. For the others, the result stands as it was played.
    const isBehind = (team: Seat[]): boolean => (verdict === 'left' ? team.includes(seat) : !winners.includes(team[0]));
    const rank = teams.map((team) => (isBehind(team) ? 2 : 1));
    const { mu, sigma } = rate(centred, { rank }).flat()[teams.flat().indexOf(seat)];
    // Losers count as tied with each other, which would reward a weak one for losing in strong company.
    const bound = verdict === 'won' ? Math.max : Math.min;
    return { mu: verdict === 'drawn' ? mu + mean : bound(mu + mean, skill.mu), sigma };
  });
}
