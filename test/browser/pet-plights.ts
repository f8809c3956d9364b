const bathed = { type: 'care', action: 'clean', change: 30 };
const failedCure = { type: 'medicine', effect: 'failed' };
const lost = (cause) => ({ type: 'life', cause, change: -10 });

/** States that give a pet's card more and more to say. */
export const PET_PLIGHTS = {
  hungry: { needs: [60, 100, 100], lastTurn: [bathed] },
  starving: { needs: [80, 100, 100], lastTurn: [bathed, lost('starving')] },
  ill: { needs: [20, 60, 30], ill: true, lastTurn: [failedCure] },
  'three dangers': { needs: [80, 30, 50], lastTurn: [bathed, lost('starving'), lost('sorrow')] },
  'every danger': {
    needs: [100, 20, 20],
    age: 15,
    ill: true,
    lastTurn: [bathed, lost('starving'), lost('filth'), lost('sorrow')],
  },
};

/** A pet's session, or a mascot, as it would be in that plight. */
export function petIn({ needs: [hunger, happiness, cleanliness], age = 10, ill = false, lastTurn }, session) {
  const stats = { hunger, happiness, cleanliness, life: 50 };
  return { ...session, lastTurn, pet: { ...session.pet, stats, age, ill } };
}
