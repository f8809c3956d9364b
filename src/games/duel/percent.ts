/** For where there is no room for decimals. Only what is certain is 0% or 100%. */
export function wholePercent(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent === 0 && chance > 0) return '<1%';
  return percent === 100 && chance < 1 ? '>99%' : `${percent}%`;
}
