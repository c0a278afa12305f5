import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { sameDeal } from 'gemfall-core/internal/game'
import { type Summary, dailyDeal, lateResult, triesAt } from 'gemfall-core/internal/progress'
import type { ModeId } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../../electron/shared/contract.ts'
import { ModePicture, ModeGem } from '../../board/mode-pictures.tsx'
import { medalOf } from '../../medals/awards.ts'
import { GameMedal } from '../../medals/game-medal.tsx'
import { showStoredGame } from '../../play/show-game.ts'
import { continueGame, startGame } from '../../play/start-game.ts'
import { copy, resultText } from '../../share/sharing.tsx'
import { describeAssisted } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Household } from './household.tsx'

interface Props {
  readonly mode: ModeId
  readonly date: string
  readonly today: string
  /** The try that counts. */
  readonly result: Summary | undefined
  /** Each player's, best first. */
  readonly household: readonly Summary[]
  readonly games: readonly Summary[]
  readonly saves: readonly SavedGame[]
}

/** One mode's deal of one day: how it went, and what can be done next. */
export function DealCard({
  mode,
  date,
  today,
  result,
  household,
  games,
  saves,
}: Props): JSX.Element {
  const { daily, modes, common, menu, share, format } = t()
  const id = useId()
  const deal = dailyDeal(mode, date)
  const saved = saves.find(({ game }) => sameDeal(game.replay.deal, deal))
  const other = triesAt(games, mode, date).find((game) => game !== result)
  const shown = result ?? lateResult(games, mode, date, today)
  const score = shown?.score ?? saved?.score
  const play = () => (saved ? continueGame(saved.game) : startGame({ deal }))
  return (
    <div class={result ? 'card deal done' : 'card deal'} role="group" aria-labelledby={id}>
      <span class="deal-picture">
        <ModePicture mode={mode} />
      </span>
      <h3 id={id}>
        <ModeGem mode={mode} /> {modes[mode].title}
      </h3>
      {score !== undefined && (
        <p class="deal-score">
          {shown && <GameMedal game={shown} />}
          {format.number(score)}
        </p>
      )}
      <p class="deal-state">
        {score === undefined && !other && daily.notPlayed}
        {saved && !shown && <span class="tag">{daily.unfinished}</span>}
        {shown && !result && <span class="tag">{daily.late}</span>}
        {shown && shown.assists.length > 0 && <span class="tag">{describeAssisted(shown)}</span>}
        {other && other !== shown && <span>{daily.laterBest(other.score)}</span>}
      </p>
      <div class="deal-buttons">
        {result && (
          <button
            class="button"
            onClick={() => copy(resultText({ ...result, medal: medalOf(result) }))}
          >
            {share.copyResult}
          </button>
        )}
        <button
          class={saved || !shown ? 'button primary' : 'button'}
          title={shown && !saved ? daily.tryAgainHelp : undefined}
          onClick={play}
        >
          {saved ? menu.continue : shown ? daily.tryAgain : daily.play}
        </button>
        {shown && (
          <IconButton
            icon="play"
            label={common.watch}
            onClick={() => void showStoredGame(shown.id)}
          />
        )}
      </div>
      <Household results={household} />
    </div>
  )
}
