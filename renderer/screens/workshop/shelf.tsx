import type { JSX } from 'preact'
import { useEffect, useId, useMemo, useRef } from 'preact/hooks'
import { draftBoard, tidyLevel } from 'gemfall-core/internal/formats'
import { bestStars, triesAtLevel } from 'gemfall-core/internal/progress'
import { goalArt } from '../../board/art/signs.ts'
import { MiniBoard, Picture } from '../../board/mini-board.tsx'
import { focusOn } from '../../input/controls.ts'
import { playerId } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Stars } from '../../ui/stars.tsx'
import { knownStars } from '../../workshop/making.tsx'
import type { Library, Listed } from './listed.ts'

export const PAGE_SIZE = 20

export const nameOf = ({ draft }: Listed): string =>
  t().levels.name(draft.level) || t().journey.level()

const isOwn = ({ kept }: Listed): boolean => kept?.owner === playerId.value

/** Nobody sees another player's level before it can be played. */
export const isOnShow = (level: Listed): boolean => isOwn(level) || level.isFinished()

interface TileProps {
  readonly level: Listed
  readonly library: Library
  /** It takes the focus. */
  readonly isSought: boolean
  readonly onOpen: () => void
}

function Tile({ level, library, isSought, onOpen }: TileProps): JSX.Element {
  const { workshop } = t()
  const { draft, kept } = level
  const [id, key] = [useId(), level.key()]
  const button = useRef<HTMLButtonElement>(null)
  const board = useMemo(() => draftBoard(tidyLevel(draft)), [key])
  const tries = triesAtLevel(library.games, key)
  useEffect(() => {
    if (isSought) focusOn(button.current ?? undefined)
  }, [isSought, String(kept?.version)])
  return (
    <li>
      <button
        ref={button}
        type="button"
        class="card level-tile"
        aria-label={nameOf(level)}
        aria-describedby={id}
        data-sought={isSought || undefined}
        onClick={onOpen}
      >
        <span class="level-tile-board on-tray">
          <MiniBoard board={board} />
        </span>
        <bdi>{nameOf(level)}</bdi>
        <span id={id} class="level-tile-facts">
          <span class="level-tile-goals">
            {draft.goals.map((goal, index) => (
              <Picture key={index} art={goalArt(goal)} />
            ))}
          </span>
          {level.isFinished() ? (
            <Stars count={bestStars(tries, playerId.value, knownStars(draft, key))} />
          ) : (
            <span class="tag rough">{workshop.notFinished}</span>
          )}{' '}
          <span class="level-tile-tags">
            {isOwn(level) && kept?.origin === 'sent' && <span class="tag">{workshop.sent}</span>}{' '}
            {library.waiting.some((each) => each.key() === key) && (
              <span class="tag waits">{workshop.waits}</span>
            )}
          </span>
        </span>
      </button>
    </li>
  )
}

/** The levels on show, up to the first of the next page. The rest are not looked into. */
function throughPage(levels: readonly Listed[], page: number): Listed[] {
  const found: Listed[] = []
  for (const level of levels) {
    if (found.length > (page + 1) * PAGE_SIZE) break
    if (isOnShow(level)) found.push(level)
  }
  return found
}

interface Props {
  readonly label: string
  readonly levels: readonly Listed[]
  readonly library: Library
  /** From 0. The page of `sought` is shown instead, if it is here. */
  readonly page: number
  readonly sought?: Listed | undefined
  readonly onPage: (page: number) => void
  readonly onOpen: (level: Listed, page: number) => void
}

export function Shelf({ label, levels, library, sought, ...props }: Props): JSX.Element {
  const { workshop } = t()
  const place = sought ? levels.indexOf(sought) : -1
  const wanted =
    place < 0 ? props.page : Math.floor(levels.slice(0, place).filter(isOnShow).length / PAGE_SIZE)
  const found = throughPage(levels, wanted)
  const page = Math.max(0, Math.min(wanted, Math.ceil(found.length / PAGE_SIZE) - 1))
  const end = (page + 1) * PAGE_SIZE
  return (
    <>
      {found.length > PAGE_SIZE && (
        <div class="shelf-pages">
          <IconButton
            icon="back"
            label={workshop.previous}
            disabled={page === 0}
            onClick={() => props.onPage(page - 1)}
          />
          <p aria-live="polite">{workshop.page(page + 1)}</p>
          <IconButton
            icon="next"
            label={workshop.next}
            disabled={found.length <= end}
            onClick={() => props.onPage(page + 1)}
          />
        </div>
      )}
      <ul class="shelf" aria-label={label}>
        {found.slice(page * PAGE_SIZE, end).map((level) => (
          <Tile
            key={level.id}
            {...{ level, library }}
            isSought={level === sought}
            onOpen={() => props.onOpen(level, page)}
          />
        ))}
      </ul>
    </>
  )
}
