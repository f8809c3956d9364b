export const RACE_COLOUR = 0xe0483e;

/** Stands before the title of each kind of race, and on the buttons that start it. */
export const KIND_EMOJI = {
  classic: '🏎️',
  step: '👣',
  daily: '📅',
  dailyPractice: '📅',
  practice: '🔧',
  grandPrix: '🏁',
} as const;
