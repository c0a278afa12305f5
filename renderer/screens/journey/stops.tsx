import type { JSX } from 'preact'
import { journeyLevel } from 'gemfall-core/internal/journey'
import {
  JOURNEY_LENGTH,
  type Journey,
  MAX_STARS,
  mayPlayLevel,
} from 'gemfall-core/internal/progress'
import { journeyDeal } from '../../play/kinds/level/deals.ts'
import { offerGame } from '../../play/show-game.ts'
import { levelName } from '../../play/kinds/level/names.ts'
import { t } from '../../text/text.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { showDialog } from '../../ui/dialogs.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Stars } from '../../ui/stars.tsx'
import type { Spot } from './trail.ts'

const placed = ([x, y]: Spot) => ({ '--x': `${x}%`, '--y': `${y}%` })

interface StopProps {
  readonly number: number
  readonly spot: Spot
  readonly journey: Journey
  /** The player has left a try at it unfinished. */
  readonly saved: boolean
}

export function LevelStop({ number, spot, journey, saved }: StopProps): JSX.Element {
  const { journey: words, format } = t()
  const stars = journey.stars[number - 1] ?? 0
  const open = mayPlayLevel(journey, number)
  const name = levelName(journeyLevel(number))
  const standing = open ? words.stars(stars, MAX_STARS) : words.locked
  const next = number === journey.next
  return (
    <li class="stop" style={placed(spot)} data-state={stars > 0 ? 'won' : open ? 'open' : 'locked'}>
      <button
        data-level={number}
        aria-label={words.level(number)}
        aria-description={[name, standing, saved && words.unfinished].filter(Boolean).join(', ')}
        aria-current={next ? 'step' : undefined}
        title={open ? name : words.lockedHelp}
        disabled={!open}
        onClick={() => offerGame(journeyDeal(number))}
      >
        {format.number(number)}
        {(saved || !open) && <Icon name={saved ? 'pause' : 'lock'} />}
      </button>
      <div aria-hidden="true">
        {stars > 0 && <Stars count={stars} />}
        {open && <small>{name}</small>}
      </div>
    </li>
  )
}

function Crown(): JSX.Element {
  return (
    <svg class="crown" viewBox="0 0 48 40" aria-hidden="true">
      <path class="metal" d="M7 31L3 10l12 9L24 4l9 15 12-9-4 21zM7 31h34v6H7z" />
      <path fill="#f0344f" d="M24 17l4.5 5.5L24 28l-4.5-5.5z" />
      <path fill="#2f8bff" d="M13 22l3 3.5-3 3.5-3-3.5z" />
      <path fill="#1fcf7a" d="M35 22l3 3.5-3 3.5-3-3.5z" />
      <circle cx="3" cy="9" r="2.4" />
      <circle cx="24" cy="3.5" r="2.8" />
      <circle cx="45" cy="9" r="2.4" />
    </svg>
  )
}

export function showEnding({ total }: Journey): Promise<unknown> {
  return showDialog<never>((answer) => {
    const { journey, common } = t()
    const most = JOURNEY_LENGTH * MAX_STARS
    return (
      <Dialog title={journey.crowned} onDismiss={() => answer(null)}>
        <div class="crowning">
          <Crown />
        </div>
        <strong>{journey.stars(total, most)}</strong>
        <p>{journey.crownedHelp(most - total)}</p>
        <div class="buttons">
          <button class="button primary" onClick={() => answer(null)}>
            {common.close}
          </button>
        </div>
      </Dialog>
    )
  })
}

export function EndStop({ spot, journey }: Pick<StopProps, 'spot' | 'journey'>): JSX.Element {
  const { journey: words } = t()
  const reached = journey.next === null
  const line = reached ? words.crowned : words.crownAhead(JOURNEY_LENGTH - journey.won)
  return (
    <li class="stop end" style={placed(spot)} data-state={reached ? 'won' : 'locked'}>
      <button
        aria-label={words.crown}
        title={line}
        disabled={!reached}
        onClick={() => showEnding(journey)}
      >
        <Crown />
      </button>
      <div aria-hidden="true">
        <small>{line}</small>
      </div>
    </li>
  )
}
