/** A percentage with no decimals. Only a certainty is shown as 0% or 100%. */
export function wholePercent(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent === 0 && chance > 0) return '<1%';
  return percent === 100 && chance < 1 ? '>99%' : `${percent}%`;
}
