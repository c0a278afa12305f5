// Each page shows those that apply to it, and a choice made on one holds on the others.

import type { JSX } from 'preact'
import type { Category } from 'gemfall-core/internal/game'
import { players } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { Choice } from '../../ui/fields.tsx'
import { isolated } from '../../ui/player-name.tsx'
import { Select } from '../../ui/select.tsx'
import { useView } from './view.ts'

interface GameProps {
  /** `null` stands for every game. */
  readonly offered: readonly (Category | null)[]
  readonly value: Category | null
}

export function GameFilter({ offered, value }: GameProps): JSX.Element {
  const { history, modes, scores } = t()
  const [, change] = useView()
  const name = (mode: Category | null): string =>
    mode === null ? history.allModes : mode === 'level' ? history.levels : modes[mode].title
  return (
    <Choice
      label={scores.mode}
      value={value}
      choices={offered.map((mode) => [mode, name(mode)])}
      onChange={(mode) => change({ mode, first: 0 })}
    />
  )
}

export function PlayerFilter(): JSX.Element | null {
  const { statistics } = t()
  const [view, change] = useView()
  if (players.value.length < 2) return null
  return (
    <Select<string | null>
      label={statistics.player}
      value={view.player}
      choices={[
        [null, statistics.everyone],
        ...players.value.map(({ id, name }) => [id, isolated(name)] as const),
      ]}
      onChange={(player) => change({ player, first: 0 })}
    />
  )
}

interface OptionsProps {
  readonly value: string | null
  readonly choices: readonly (readonly [table: string | null, text: string])[]
}

export function OptionsFilter(props: OptionsProps): JSX.Element {
  const [, change] = useView()
  return <Select label={t().scores.table} {...props} onChange={(table) => change({ table })} />
}
