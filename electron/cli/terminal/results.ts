import { bold } from './style.ts'

export type Figure = readonly [label: string, value: string | number]

export interface Results {
  readonly headline: string
  readonly notes?: readonly string[]
  readonly figures?: readonly Figure[]
  readonly below?: readonly string[]
}

export function drawResults({ headline, notes = [], figures = [], below = [] }: Results): string[] {
  return [
    '',
    bold(headline),
    ...notes,
    ...figures.map(([label, value]) => `  ${label.padEnd(21)}${value}`),
    ...below,
  ]
}
