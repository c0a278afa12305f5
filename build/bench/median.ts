/** `rank` is from 0 to below 100. */
export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length * rank) / 100)] ?? Number.NaN
}

export function median(values: readonly number[]): number {
  return percentile(values, 50)
}
