export const STAT_MAX = 100;

export const NEEDS = ['hunger', 'happiness', 'cleanliness'] as const;
export type Need = (typeof NEEDS)[number];
export type Stats = Readonly<Record<Need | 'life', number>>;

export const PET_ACTIONS = ['feed', 'play', 'clean', 'medicate'] as const;
export type PetAction = (typeof PET_ACTIONS)[number];

export const AT_BIRTH: Stats = { hunger: 0, happiness: STAT_MAX, cleanliness: STAT_MAX, life: STAT_MAX };
export const EACH_TURN = { hunger: 15, happiness: -10, cleanliness: -10 } as const;

export const CARE = {
  feed: { need: 'hunger', change: -30 },
  play: { need: 'happiness', change: 30 },
  clean: { need: 'cleanliness', change: 30 },
} as const;

// Chances are percentages.
export const MEDICINE = { chance: 40 } as const;
export const STARVING = { from: 70, life: -10 } as const;
export const FILTH = { upTo: 45, chance: 30, life: -10 } as const;
export const JOY = { from: 70, chance: 50, life: 10 } as const;
export const SORROW = { upTo: 40, chance: 50, life: -20 } as const;
export const OLD_AGE = { after: 15, chance: 55 } as const;
export const ILLNESS = { chance: 20 } as const;

export const SCORE_WEIGHTS = { age: 100, cleanliness: 10, happiness: 10, hunger: -10 } as const;
/** A final score that earns a trophy. Good care reaches it whatever the dice do. */
export const PRIZE_SCORE = 2500;
export type ScorePart = keyof typeof SCORE_WEIGHTS;
