import type { ComponentChildren, JSX } from 'preact'
import { type Deal, type Game, sameSlot, withGentleMoves } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import type { Goal } from 'gemfall-core/internal/rules'
import { SIGNS } from '../../../board/art/signs.ts'
import { Diagram } from '../../../board/diagram.tsx'
import { MiniBoard, Picture } from '../../../board/mini-board.tsx'
import { SpecialRecipe } from '../../../board/special-pictures.tsx'
import { bridge } from '../../../state/bridge.ts'
import { isGentle } from '../../../state/players.ts'
import { settings } from '../../../state/settings.ts'
import { t } from '../../../text/text.ts'
import { Dialog } from '../../../ui/dialog.tsx'
import { showDialog } from '../../../ui/dialogs.tsx'
import { Stars } from '../../../ui/stars.tsx'
import { featuresOf, layoutOf } from './features.ts'
import { GoalList } from './goals.tsx'
import { levelName, levelTitle } from './names.ts'
import { unfinishedLevels } from './progress.ts'
import './card.css'

type Note = readonly [picture: ComponentChildren, text: string]

function howToMeet(goal: Goal): Note[] {
  const { about, rules } = t()
  if (goal.kind === 'pair') return [[<Diagram key="pair" rows="2+1!" move="a1 b1" />, rules.pair]]
  if (goal.kind !== 'make' && goal.kind !== 'fire') return []
  const { title, text } = about.special[goal.special]
  return [[<SpecialRecipe key={title} special={goal.special} />, `${title}. ${text}`]]
}

/** The one thing that a player may not know yet: the newest obstacle, or else how a special is made. */
function noteOn(deal: Deal): Note | undefined {
  const feature = featuresOf(deal).findLast((each) => !settings.peek().taught.includes(each))
  if (feature) return [<Picture key={feature} art={SIGNS[feature]} />, t().journey.teach[feature]]
  return deal.goals?.flatMap(howToMeet)[0]
}

type Choice = 'play' | 'continue'

interface Props {
  readonly deal: Deal
  /** The player's wins at this level. */
  readonly wins: readonly Summary[]
  readonly unfinished: boolean
  readonly answer: (choice: Choice | null) => void
}

function Card({ deal, wins, unfinished, answer }: Props): JSX.Element {
  const { journey, common, menu, options } = t()
  const { level, goals = [] } = deal
  const layout = layoutOf(deal)
  const [picture, note] = noteOn(deal) ?? []
  return (
    <Dialog title={levelTitle(deal)} wide onDismiss={() => answer(null)}>
      <p class="level-card-name">
        <bdi>{levelName(deal)}</bdi>
        {level?.number && <Stars count={Math.max(0, ...wins.map(({ stars = 0 }) => stars))} />}
      </p>
      <div class="level-card">
        <div class="level-layout">{layout && <MiniBoard board={layout} />}</div>
        <div>
          <GoalList goals={goals.map((goal) => ({ ...goal, done: 0 }))} />
          <strong>{options.moveCount(deal.options.moves ?? 0)}</strong>
          {wins.length > 0 && <p>{journey.best(Math.max(...wins.map(({ score }) => score)))}</p>}
        </div>
      </div>
      {note ? (
        <p class="level-note">
          {picture}
          {note}
        </p>
      ) : (
        level && <p>{journey.starScores(...level.stars)}</p>
      )}
      <div class="buttons">
        <button class="button primary" onClick={() => answer(unfinished ? 'continue' : 'play')}>
          {unfinished ? menu.continue : journey.play}
        </button>
        {unfinished && (
          <button class="button" onClick={() => answer('play')}>
            {menu.newGame}
          </button>
        )}
        <button class="button" onClick={() => answer(null)}>
          {common.cancel}
        </button>
      </div>
    </Dialog>
  )
}

/** Shows what a level asks for, and gives what the player chose to play. */
export async function showCard(deal: Deal): Promise<Deal | Game | null> {
  const [tries, saved] = await Promise.all([bridge.call('levelGames'), unfinishedLevels()])
  const number = deal.level?.number
  const wins = tries.filter(({ level, won }) => won && number && level?.number === number)
  const unfinished = saved.find(({ replay }) => sameSlot(replay.deal, deal))
  const choice = await showDialog<Choice>((answer) => (
    <Card
      {...{ wins, answer }}
      deal={withGentleMoves(
        deal,
        unfinished ? !!unfinished.replay.deal.level?.extraMoves : isGentle.peek(),
      )}
      unfinished={unfinished !== undefined}
    />
  ))
  return choice === 'continue' && unfinished ? unfinished : choice && deal
}
