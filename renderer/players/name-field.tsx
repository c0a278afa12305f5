import type { JSX } from 'preact'
import { MAX_NAME_LENGTH, characters, nameKey } from 'gemfall-core/internal/game'
import type { Player } from '../../electron/shared/player.ts'
import { players } from '../state/players.ts'
import { t } from '../text/text.ts'
import { TextField } from '../ui/text-field.tsx'

export const isTooLong = (name: string): boolean => characters(name.trim()).length > MAX_NAME_LENGTH

interface Props {
  readonly value: string
  readonly onInput: (name: string) => void
  readonly help?: string | undefined
  readonly error?: string | undefined
}

export function NameField({ value, onInput, help, error }: Props): JSX.Element {
  const { menu } = t()
  return (
    <TextField
      {...{ value, onInput }}
      label={menu.name}
      help={help ?? menu.nameHelp}
      error={isTooLong(value) ? menu.nameTooLong(MAX_NAME_LENGTH) : (error ?? null)}
    />
  )
}

/** The player who has this name already. */
export function namesake(name: string): Player | undefined {
  return players.value.find((each) => nameKey(each.name) === nameKey(name))
}
