import type { JSX } from 'preact'
import { useId, useMemo } from 'preact/hooks'
import {
  type PuzzleRecord,
  type ThemeStrength,
  themeStrengths,
} from 'gemfall-core/internal/progress'
import { DUEL_THEMES, SOLO_THEMES, type Theme } from 'gemfall-core/internal/puzzles'
import { playRated } from '../../play/kinds/puzzle/start.ts'
import { t } from '../../text/text.ts'

const ENDS = ['strongest', 'weakest'] as const

function ThemeButton({
  strength,
  end = '',
}: {
  strength: ThemeStrength
  end?: string
}): JSX.Element {
  const { puzzles } = t()
  const { theme, tried, passed } = strength
  const { name, line } = puzzles.themes[theme]
  const id = useId()
  return (
    <button
      class={`card theme ${end}`}
      aria-labelledby={id}
      aria-describedby={`${id}-line ${id}-record`}
      onClick={() => void playRated([theme])}
    >
      <strong id={id}>{name}</strong>
      <span id={`${id}-line`}>{line}</span>
      <span
        id={`${id}-record`}
        class="aside record"
        style={{ '--share': `${tried && (100 * passed) / tried}%` }}
      >
        {tried > 0 ? puzzles.solvedCount(passed, tried) : puzzles.untried}
      </span>
    </button>
  )
}

export function Themes({ record }: { record: PuzzleRecord }): JSX.Element {
  const { puzzles, format } = t()
  const strengths = useMemo(() => themeStrengths(record), [record])
  const known = ENDS.filter((end) => strengths[end].length > 0)
  const buttons = (themes: readonly Theme[]): JSX.Element => (
    <div class="themes">
      {strengths.themes
        .filter(({ theme }) => themes.includes(theme))
        .map((strength) => (
          <ThemeButton
            key={strength.theme}
            strength={strength}
            end={known.find((end) => strengths[end].includes(strength))}
          />
        ))}
    </div>
  )
  return (
    <>
      <div class="strengths">
        <h2>{puzzles.themesTitle}</h2>
        {known.map((end) => (
          <p key={end} class={end}>
            <span class="label">{puzzles[end]}</span>{' '}
            <b>{format.list(strengths[end].map(({ theme }) => puzzles.themes[theme].name))}</b>
          </p>
        ))}
        {known.length === 0 && <p class="aside">{puzzles.noStrengths}</p>}
      </div>
      {buttons(SOLO_THEMES)}
      <h3>{puzzles.duel.themesTitle}</h3>
      {buttons(DUEL_THEMES.filter((theme) => theme !== 'duel'))}
    </>
  )
}
