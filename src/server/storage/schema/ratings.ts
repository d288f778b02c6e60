import type { Verdict } from '../../../protocol/ratings.ts';
import type { Flag } from './flag.ts';

/** What finished matches add up to. */
export interface RatingsSchema {
  /** A player's history, numbered from 1. The ratings are null unless the match moved theirs. */
  results: {
    user_id: string;
    number: number;
    table_id: string;
    verdict: Verdict;
    rating_before: number | null;
    rating_after: number | null;
    provisional: Flag;
  };
  tallies: {
    user_id: string;
    game: string;
    with_bots: Flag;
    played: number;
    won: number;
    drawn: number;
    gave_up: number;
  };
  ratings: {
    user_id: string;
    game: string;
    mu: number;
    sigma: number;
    /** `mu` as it is shown. */
    rating: number;
    best: number;
    matches: number;
    /** JSON: the last few ratings. */
    trend: string;
  };
}
