import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import {
  DEFAULT_MOVES,
  MODES,
  type ModeId,
  type Options,
  inRange,
} from 'gemfall-core/internal/rules'
import { changeSettings, settings } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Choice, Switch } from '../../ui/fields.tsx'
import { NumberField } from './number-field.tsx'

const LIMITS = ['seconds', 'moves'] as const
type Limit = (typeof LIMITS)[number]

interface Props {
  readonly mode: ModeId
  readonly options: Options
  readonly onChange: (options: Options) => void
}

/** What ends a game: a clock, a move limit, or only the player. */
export function LimitFields({ mode, options, onChange }: Props): JSX.Element | null {
  const words = t().options
  const { defaults, limits } = MODES[mode]
  const { lastLimits } = settings.value
  const offered = LIMITS.filter((each) => limits[each])
  const active = offered.find((each) => typeof options[each] === 'number')
  // Untimed leaves the last limit on show, and gives it back when it is switched off.
  const latest = useRef(offered[0])
  const shown = (latest.current = active ?? latest.current)
  const range = shown && limits[shown]
  if (!shown || !range) return null

  const amountOf = (limit: Limit): number => {
    const usual = defaults[limit] ?? (limit === 'moves' ? DEFAULT_MOVES : range.min)
    const amount = options[limit] ?? lastLimits[mode]?.[limit] ?? usual
    return inRange(amount, limits[limit] ?? range) ? amount : usual
  }
  const set = (limit: Limit | null, amount?: number): void => {
    if (active && active !== limit) {
      const last = { ...lastLimits[mode], [active]: amountOf(active) }
      changeSettings({ lastLimits: { ...lastLimits, [mode]: last } })
    }
    const { moves: _, ...rest } = options
    onChange({ ...rest, seconds: null, ...(limit && { [limit]: amount ?? amountOf(limit) }) })
  }

  return (
    <>
      {offered.length > 1 && (
        <Choice<Limit | null>
          label={words.limit}
          value={active ?? null}
          choices={offered.map((each) => [each, words.limits[each]])}
          onChange={set}
        />
      )}
      <NumberField
        key={shown}
        label={words.amounts[shown]}
        value={amountOf(shown)}
        range={range}
        disabled={!active}
        onChange={(amount) => set(shown, amount)}
      />
      <Switch label={words.untimed} value={!active} onChange={(off) => set(off ? null : shown)} />
    </>
  )
}
