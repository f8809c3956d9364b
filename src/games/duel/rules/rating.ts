export const FIRST_RATING = 1000;

/** Elo's K: the most that one duel can move a rating. */
const MOST_AT_STAKE = 32;
/** A lead of this many points makes the leader ten times as likely to win. */
const TENFOLD_LEAD = 400;

/** The points that pass from the loser to the winner. */
export const pointsWon = (winnerRating: number, loserRating: number): number =>
  MOST_AT_STAKE / (1 + 10 ** ((winnerRating - loserRating) / TENFOLD_LEAD));
