import type { ComponentChildren, JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { levelOf } from 'gemfall-core/internal/formats'
import {
  type Deal,
  levelKeyOf,
  type Game,
  sameSlot,
  withGentleMoves,
} from 'gemfall-core/internal/game'
import {
  type Summary,
  bestStars,
  mapNumber,
  levelBests,
  triesAtLevel,
} from 'gemfall-core/internal/progress'
import type { Goal, Level } from 'gemfall-core/internal/rules'
import { SIGNS } from '../../../board/art/signs.ts'
import { Diagram } from '../../../board/diagram.tsx'
import { MiniBoard, Picture } from '../../../board/mini-board.tsx'
import { SpecialRecipe } from '../../../board/special-pictures.tsx'
import { bridge } from '../../../state/bridge.ts'
import { isGentle, playerId } from '../../../state/players.ts'
import { settings } from '../../../state/settings.ts'
import { t } from '../../../text/text.ts'
import { Dialog } from '../../../ui/dialog.tsx'
import { showDialog } from '../../../ui/dialogs.tsx'
import { Icon, type IconName } from '../../../ui/icon.tsx'
import { Stars } from '../../../ui/stars.tsx'
import { makeMine } from '../../../workshop/own-levels.ts'
import type { StoredGames } from '../kind.ts'
import { Bests } from './bests.tsx'
import { featuresOf, layoutOf } from './features.ts'
import { GoalList } from './goals.tsx'
import { levelName, levelTitle } from './names.ts'
import { unfinishedLevels } from './progress.ts'
import { Marks } from './star-marks.tsx'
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

export type CardAction = readonly [icon: IconName, label: string, act: () => unknown]

/** How a card differs from the usual one. */
export interface CardLook {
  /** In place of the level's title and name. */
  readonly title?: string
  /** `undefined` while the bots have yet to set them. */
  readonly stars: Level['stars'] | undefined
  /** Why it cannot be played. The first of `actions` is then the main one. */
  readonly flaw?: string | undefined
  /** Beside Play. */
  readonly actions?: readonly CardAction[]
  /** Under them, and quieter. */
  readonly asides: readonly CardAction[]
}

type Choice = 'play' | 'continue' | (() => unknown)

interface Props extends CardLook {
  readonly deal: Deal
  /** Everyone's. */
  readonly games: readonly Summary[]
  readonly unfinished: boolean
  readonly stored: StoredGames
  readonly answer: (choice: Choice | null) => void
}

function Card({ deal, games, unfinished, stored, answer, ...look }: Props): JSX.Element {
  const { journey, common, menu, options } = t()
  const { title, stars, flaw, actions = [], asides } = look
  const { goals = [] } = deal
  const layout = useMemo(() => layoutOf(deal), [deal])
  const [picture, note] = flaw ? [null, flaw] : (noteOn(deal) ?? [])
  // The map's levels keep their stars through a release that changes them.
  const number = mapNumber(deal)
  const tries = number
    ? games.filter((game) => mapNumber(game) === number)
    : triesAtLevel(games, levelKeyOf(deal))
  const scores = tries.flatMap(({ won, owner, score }) =>
    won && owner === playerId.value ? score : [],
  )
  const bests = number ? [] : levelBests(tries)
  const earned = <Stars count={bestStars(tries, playerId.value, number ? undefined : stars)} />
  const buttonFor = ([icon, label, act]: CardAction, isMain = false): JSX.Element => (
    <button key={label} class={isMain ? 'button primary' : 'button'} onClick={() => answer(act)}>
      <Icon name={icon} /> {label}
    </button>
  )
  return (
    <Dialog title={title ?? levelTitle(deal)} wide onDismiss={() => answer(null)}>
      {!flaw && (
        <p class="level-card-name">
          {title === undefined && <bdi>{levelName(deal)}</bdi>}
          {earned}
        </p>
      )}
      <div class="level-card">
        <div class="level-layout on-tray">{layout && <MiniBoard board={layout} />}</div>
        <div>
          <GoalList goals={goals.map((goal) => ({ ...goal, done: 0 }))} />
          <strong>{options.moveCount(deal.options.moves ?? 0)}</strong>
          {stars && !flaw && <Marks marks={stars} />}
          {number && scores.length > 0 && <p>{journey.best(Math.max(...scores))}</p>}
        </div>
      </div>
      {note && (
        <p class="level-note">
          {picture}
          {note}
        </p>
      )}
      <div class="buttons level-buttons">
        {!flaw && (
          <button class="button primary" onClick={() => answer(unfinished ? 'continue' : 'play')}>
            {unfinished ? menu.continue : journey.play}
          </button>
        )}
        {!flaw && unfinished && (
          <button class="button" onClick={() => answer('play')}>
            {menu.newGame}
          </button>
        )}
        {actions.map((action, index) => buttonFor(action, !!flaw && index === 0))}
        <button class="button" onClick={() => answer(null)}>
          {common.cancel}
        </button>
      </div>
      <div class="level-asides">{asides.map((aside) => buttonFor(aside))}</div>
      {bests.length > 0 && (
        <Bests
          {...{ bests, stars }}
          watch={(id) => answer(() => stored.watch(id))}
          race={(id) => answer(() => stored.race(id))}
        />
      )}
    </Dialog>
  )
}

function makingMine(deal: Deal): CardAction[] {
  const file = levelOf(deal)
  return file ? [['pencil', t().workshop.makeMine, () => makeMine(file)]] : []
}

/** Shows what a level asks for, and gives what the player chose to play. Any other choice is carried out. */
export async function showCard(
  deal: Deal,
  stored: StoredGames,
  look: CardLook = { stars: deal.level?.stars, asides: makingMine(deal) },
): Promise<Deal | Game | null> {
  const [games, saved] = await Promise.all([
    bridge.call('levelGames', 'everyone'),
    unfinishedLevels(),
  ])
  const unfinished = saved.find(({ replay }) => sameSlot(replay.deal, deal))
  const gentle = unfinished ? !!unfinished.replay.deal.level?.extraMoves : isGentle.peek()
  const shown = withGentleMoves(deal, gentle)
  const choice = await showDialog<Choice>((answer) => (
    <Card {...{ ...look, games, stored, answer }} deal={shown} unfinished={!!unfinished} />
  ))
  if (typeof choice === 'function') await choice()
  if (typeof choice !== 'string') return null
  return choice === 'continue' && unfinished ? unfinished : deal
}
