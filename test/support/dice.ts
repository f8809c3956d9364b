/** Dice that fall as told, and complain when the rules roll more than the test expects. */
export function scripted(...faces: number[]) {
  return {
    unused: faces,
    roll(sides: number) {
      const face = faces.shift();
      if (face === undefined) throw new Error(`An unexpected d${sides} was rolled.`);
      if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
      return face;
    },
  };
}

/** No percentage chance comes true, and the last of any list is picked. */
export const highest = { roll: (sides: number) => sides };
