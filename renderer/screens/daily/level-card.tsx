import type { JSX } from 'preact'
import { useId, useMemo } from 'preact/hooks'
import { type LevelFile, dealWithSeed, draftBoard } from 'gemfall-core/internal/formats'
import { withGentleMoves } from 'gemfall-core/internal/game'
import { type DayLevelResult, type Summary, levelDay } from 'gemfall-core/internal/progress'
import { dayOrder } from 'gemfall-core/internal/workshop'
import type { SavedGame } from '../../../electron/shared/contract.ts'
import { MiniBoard } from '../../board/mini-board.tsx'
import { whileBusy } from '../../input/busy.ts'
import { placedDeal } from '../../play/kinds/level/deals.ts'
import { GoalLine } from '../../play/kinds/level/goals.tsx'
import { levelName } from '../../play/kinds/level/names.ts'
import { openStored, showStoredGame } from '../../play/show-game.ts'
import { continueGame, startGame } from '../../play/start-game.ts'
import { copyResult } from '../../share/sharing.tsx'
import { isGentle } from '../../state/players.ts'
import { describeAssisted } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Star, Stars } from '../../ui/stars.tsx'
import { describeAim } from '../../workshop/describe-aim.ts'
import { usePlacedLevel } from '../../workshop/use-placed-level.ts'
import { Household } from './household.tsx'

interface Props {
  readonly date: string
  readonly result: DayLevelResult | undefined
  /** Each player's best try, best first. */
  readonly household: readonly Summary[]
  readonly saves: readonly SavedGame[]
}

async function copyBest({ id, score }: Summary): Promise<void> {
  const game = await openStored(id)
  if (game) await copyResult(game, score)
}

function Task({ file }: { file: LevelFile }): JSX.Element {
  const deal = withGentleMoves(dealWithSeed(file, 0), isGentle.value)
  return (
    <>
      <bdi>{levelName(file)}</bdi>
      <GoalLine goals={file.goals.map((goal) => ({ ...goal, done: 0 }))} />
      <span>{t().options.moveCount(deal.options.moves ?? 0)}</span>
    </>
  )
}

/** One day's level. All but its board, name and goals is there before it has been made. */
export function LevelCard({ date, result, household, saves }: Props): JSX.Element {
  const { madeLevels, daily, workshop, journey, common, menu, share } = t()
  const id = useId()
  const order = dayOrder(date)
  const file = usePlacedLevel(order)
  const board = useMemo(() => file && draftBoard(file), [file])
  const saved = saves.find(({ game }) => levelDay(game.replay.deal) === date)
  const best = result?.best
  const play = (): Promise<void> =>
    whileBusy(async () => {
      if (saved) return continueGame(saved.game)
      const deal = await placedDeal(order)
      if (deal) await startGame({ deal })
    })
  return (
    <div
      class={best?.won && !result?.late ? 'card deal day-level done' : 'card deal day-level'}
      role="group"
      aria-labelledby={id}
    >
      <span class="deal-picture">{board ? <MiniBoard board={board} /> : <Star lit={false} />}</span>
      <h3 id={id}>
        <Star lit /> {madeLevels.daily}
      </h3>
      {best?.won && (
        <p class="deal-score">
          <Stars count={best.stars ?? 0} />
        </p>
      )}
      <p class="deal-task" aria-busy={!file}>
        {file ? <Task file={file} /> : workshop.making}
      </p>
      <p class="deal-state">
        <span class="tag" title={madeLevels.week}>
          {describeAim(order)}
        </span>
        {saved && <span class="tag">{daily.unfinished}</span>}
        {result?.late && <span class="tag">{daily.late}</span>}
        {best && !best.won && <span class="tag">{journey.notWon}</span>}
        {best?.won && best.assists.length > 0 && <span class="tag">{describeAssisted(best)}</span>}
        <span>
          {[
            result ? madeLevels.tries(result.tries) : !saved && madeLevels.rule,
            best?.won && journey.best(best.score),
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </p>
      <div class="deal-buttons">
        {best?.won && (
          <button class="button" onClick={() => copyBest(best)}>
            {share.copyResult}
          </button>
        )}
        <button class={saved || !best?.won ? 'button primary' : 'button'} onClick={play}>
          {saved ? menu.continue : best ? daily.tryAgain : daily.play}
        </button>
        {best && (
          <IconButton
            icon="play"
            label={common.watch}
            onClick={() => void showStoredGame(best.id)}
          />
        )}
      </div>
      <Household results={household} />
    </div>
  )
}
