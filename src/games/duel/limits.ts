export const CHALLENGE_MINUTES = 15;
/** For so long a challenge's card can tell what ended it early. After that it says only that its time is up. */
export const ENDING_KEPT_DAYS = 1;
/** How long after their pick was shown a player can claim the win. */
export const CLAIM_MINUTES = 5;
/** How long after that pick was shown the other player is reminded. */
export const REMINDER_MINUTES = 2;

export const PINGS_IN_WINDOW = 3;
export const PING_WINDOW_MINUTES = 10;

/** For each pair of players in each server. */
export const RATED_DUELS_A_DAY = 3;

/** Counted from a duel's last move, or from a challenge that waits for duels to be turned on again. */
export const DUEL_KEPT_DAYS = 30;
/** Counted from a pair's last duel. */
export const RIVALRY_KEPT_DAYS = 365;
