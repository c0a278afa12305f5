import type { Deal } from 'gemfall-core/internal/game'
import { MODES, SWITCHES, type Switch } from 'gemfall-core/internal/rules'
import { plural } from './output.ts'

const WHEN_OFF: Record<Switch, string> = {
  specials: 'no special gems',
  closeColumns: 'columns stay open',
  clearable: 'may not be clearable',
}

/** Such as `8×8, 6 colours, 60 s`. */
export function describeOptions({
  mode,
  options,
  board,
}: Pick<Deal, 'mode' | 'options' | 'board'>): string {
  const { cols, rows, colours, seconds, moves } = options
  const clock = MODES[mode].limits.seconds ? [seconds === null ? 'untimed' : `${seconds} s`] : []
  const off = SWITCHES.filter((name) => options[name] === false && !board).map(
    (name) => WHEN_OFF[name],
  )
  return [
    `${cols}×${rows}`,
    plural(colours, 'colour'),
    ...(moves ? [plural(moves, 'move')] : clock),
    ...off,
  ].join(', ')
}
