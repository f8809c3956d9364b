export const CHALLENGE_MINUTES = 15;
/** How long after their own choice a player can claim the win. */
export const CLAIM_MINUTES = 5;

export const PINGS_IN_WINDOW = 3;
export const PING_WINDOW_MINUTES = 10;

/** For each pair of players in each server. */
export const RATED_DUELS_A_DAY = 3;

/** Since a duel's last move, and since a pair's last duel. */
export const DUEL_KEPT_DAYS = 30;
export const RIVALRY_KEPT_DAYS = 365;
