/** Only there so that moving back and forth cannot go on for ever. */
export const MOVES_PER_TURN = 100;
export const TERRITORIES_PER_RECRUIT = 3;
