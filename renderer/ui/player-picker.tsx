import type { JSX } from 'preact'
import { players } from '../state/players.ts'
import { t } from '../text/text.ts'
import { isolated } from './player-name.tsx'
import { Select } from './select.tsx'

interface Props {
  /** `null` stands for everyone. */
  readonly value: string | null
  readonly onChange: (player: string | null) => void
}

export function PlayerPicker({ value, onChange }: Props): JSX.Element {
  const { statistics } = t()
  return (
    <Select<string | null>
      label={statistics.player}
      choices={[
        [null, statistics.everyone],
        ...players.value.map(({ id, name }) => [id, isolated(name)] as const),
      ]}
      {...{ value, onChange }}
    />
  )
}
