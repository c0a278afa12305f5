import type { JSX } from 'preact'
import { journeyLevel } from 'gemfall-core/internal/journey'
import {
  FIRST_ENDLESS,
  JOURNEY_LENGTH,
  type Journey,
  MAX_STARS,
  type Travels,
  isOpenOnMap,
  nextOnMap,
  starsOnMap,
} from 'gemfall-core/internal/progress'
import { endlessOrder } from 'gemfall-core/internal/workshop'
import { whileBusy } from '../../input/busy.ts'
import { mapDeal } from '../../play/kinds/level/deals.ts'
import { offerGame } from '../../play/show-game.ts'
import { levelName } from '../../play/kinds/level/names.ts'
import { t } from '../../text/text.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { showDialog } from '../../ui/dialogs.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Stars } from '../../ui/stars.tsx'
import { describeAim } from '../../workshop/describe-aim.ts'
import { type Spot, placed } from './trail.ts'
import { type Companion, Companions } from './travellers.tsx'

export function offerLevel(number: number): Promise<void> {
  return whileBusy(async () => {
    const deal = await mapDeal(number)
    if (deal) await offerGame(deal)
  })
}

interface StopProps {
  readonly number: number
  readonly spot: Spot
  readonly travels: Travels
  /** The player has left a try at it unfinished. */
  readonly saved: boolean
  /** If it is the next level, a pin says so: the player's face is elsewhere. */
  readonly pinned: boolean
  readonly companions: readonly Companion[]
}

export function LevelStop({
  number,
  spot,
  travels,
  saved,
  pinned,
  companions,
}: StopProps): JSX.Element {
  const { journey: words } = t()
  const stars = starsOnMap(travels, number)
  const open = isOpenOnMap(travels, number)
  // One beyond the Crown has no name until it is made, but how hard it is to be is known.
  const name =
    number < FIRST_ENDLESS ? levelName(journeyLevel(number)) : describeAim(endlessOrder(number))
  const standing = open ? words.stars(stars, MAX_STARS) : words.locked
  const next = number === nextOnMap(travels)
  return (
    <li class="stop" style={placed(spot)} data-state={stars > 0 ? 'won' : open ? 'open' : 'locked'}>
      <button
        data-level={number}
        style={{ '--digits': String(number).length }}
        aria-label={words.level(number)}
        aria-description={[name, standing, saved && words.unfinished].filter(Boolean).join(', ')}
        aria-current={next ? 'step' : undefined}
        data-pin={(next && pinned) || undefined}
        title={open ? name : words.lockedHelp}
        disabled={!open}
        onClick={() => offerLevel(number)}
      >
        {number}
        {(saved || !open) && <Icon name={saved ? 'pause' : 'lock'} />}
      </button>
      <div aria-hidden="true">
        {stars > 0 && <Stars count={stars} />}
        {open && <small>{name}</small>}
      </div>
      <Companions here={companions} />
    </li>
  )
}

export function Crown(): JSX.Element {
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

/** Gives whether the player goes on, beyond the Crown. */
export function showEnding({ total }: Journey): Promise<true | null> {
  return showDialog<true>((answer) => {
    const { journey, madeLevels, common } = t()
    const most = JOURNEY_LENGTH * MAX_STARS
    return (
      <Dialog title={journey.crowned} onDismiss={() => answer(null)}>
        <div class="crowning">
          <Crown />
        </div>
        <strong>{journey.stars(total, most)}</strong>
        <p>
          {journey.crownedHelp(most - total)} {madeLevels.beyondHelp}
        </p>
        <div class="buttons">
          <button class="button primary" onClick={() => answer(true)}>
            {madeLevels.goOn}
          </button>
          <button class="button" onClick={() => answer(null)}>
            {common.close}
          </button>
        </div>
      </Dialog>
    )
  })
}

interface EndProps {
  readonly spot: Spot
  readonly journey: Journey
  readonly onClick: () => void
}

export function EndStop({ spot, journey, onClick }: EndProps): JSX.Element {
  const { journey: words } = t()
  const reached = journey.next === null
  const line = reached ? words.crowned : words.crownAhead(JOURNEY_LENGTH - journey.won)
  return (
    <li class="stop end" style={placed(spot)} data-state={reached ? 'won' : 'locked'}>
      <button aria-label={words.crown} title={line} disabled={!reached} onClick={onClick}>
        <Crown />
      </button>
      <div aria-hidden="true">
        <small>{line}</small>
      </div>
    </li>
  )
}
