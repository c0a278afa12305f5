import type { JSX } from 'preact'
import { useId, useMemo } from 'preact/hooks'
import {
  type PuzzleRecord,
  type ThemeStrength,
  themeStrengths,
} from 'gemfall-core/internal/progress'
import { DUEL_THEMES, SOLO_THEMES, THEMES, type Theme } from 'gemfall-core/internal/puzzles'
import { playRated } from '../../play/kinds/puzzle/start.ts'
import { changeSettings, settings } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'

const ENDS = ['strongest', 'weakest'] as const

const TICKABLE = THEMES.filter((theme) => theme !== 'duel')

function tickedThemes(): Theme[] {
  const names = settings.value.puzzleThemes.split(' ')
  return TICKABLE.filter((theme) => names.includes(theme))
}

function tick(themes: readonly Theme[]): void {
  changeSettings({ puzzleThemes: themes.join(' ') })
}

/** It keeps its place with nothing ticked, so that a tick moves no card. */
function Mix(): JSX.Element {
  const { help, play, clear } = t().puzzleHistory.mix
  const ticked = tickedThemes()
  if (ticked.length === 0) return <p class="mix aside">{help}</p>
  return (
    <p class="mix ticked">
      <button class="button primary" onClick={() => void playRated(ticked)}>
        <Icon name="play" /> {play(ticked.length)}
      </button>
      <button class="button" onClick={() => tick([])}>
        {clear}
      </button>
    </p>
  )
}

function ThemeCard({ strength, end = '' }: { strength: ThemeStrength; end?: string }): JSX.Element {
  const { puzzles, puzzleHistory } = t()
  const { theme, tried, passed } = strength
  const { name, line } = puzzles.themes[theme]
  const id = useId()
  const ticked = tickedThemes()
  const others = ticked.filter((each) => each !== theme)
  const isTicked = others.length < ticked.length
  return (
    <div class={`card theme-card ${end}`}>
      <button
        class="theme"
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
      <button
        class="tick"
        role="checkbox"
        aria-checked={isTicked}
        aria-label={puzzleHistory.mix.tick(name)}
        onClick={() => tick(isTicked ? others : [...others, theme])}
      >
        <Icon name="check" />
      </button>
    </div>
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
          <ThemeCard
            key={strength.theme}
            strength={strength}
            end={known.find((end) => strengths[end].includes(strength))}
          />
        ))}
    </div>
  )
  return (
    <div class="practice">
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
      <Mix />
      {buttons(SOLO_THEMES)}
      <h3>{puzzles.duel.themesTitle}</h3>
      {buttons(DUEL_THEMES.filter((theme) => theme !== 'duel'))}
    </div>
  )
}
