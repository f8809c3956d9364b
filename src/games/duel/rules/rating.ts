export const FIRST_RATING = 1000;

/** Elo's K: the most that one duel can move a rating. */
const MOST_AT_STAKE = 32;
/** A lead of this many points makes the leader ten times as likely to win. */
const TENFOLD_LEAD = 400;

/** The points that pass from the loser to the winner. They are whole, so that the figures on a card add up. */
export const pointsWon = (winnerRating: number, loserRating: number): number =>
  Math.round(MOST_AT_STAKE / (1 + 10 ** ((winnerRating - loserRating) / TENFOLD_LEAD)));
