import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { characters } from 'gemfall-core/internal/game'
import { t } from '../text/text.ts'

const LETTERS = Array.from('1234567890abcdefghijklmnopqrstuvwxyz-')

interface Props {
  readonly value: string
  readonly onInput: (value: string) => void
}

/** The keys that a gamepad lacks. Each word starts with a capital, unless Shift says otherwise. */
export function LetterPad({ value, onInput }: Props): JSX.Element {
  const { keys } = t()
  const [shifted, setShifted] = useState(false)
  const capitals = /(^|\s)$/.test(value) !== shifted
  const write = (text: string): void => {
    setShifted(false)
    onInput(text)
  }
  const key = (face: string, press: () => void, label?: string, pressed?: boolean): JSX.Element => (
    <button type="button" class="button" aria-label={label} aria-pressed={pressed} onClick={press}>
      {face}
    </button>
  )
  return (
    <div class="letter-pad" role="group" aria-label={keys.keyboard}>
      {LETTERS.map((letter) => (capitals ? letter.toUpperCase() : letter)).map((letter) =>
        key(letter, () => write(value + letter)),
      )}
      {key('Aa', () => setShifted(!shifted), keys.capitals, capitals)}
      {key('␣', () => write(`${value} `), keys.space)}
      {key('⌫', () => write(characters(value).slice(0, -1).join('')), keys.erase)}
    </div>
  )
}
