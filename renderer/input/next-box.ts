import type { Direction } from './direction.ts'

export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>

/** How much worse a step sideways is than one ahead. */
const SIDEWAYS_COST = 3
/** Boxes that share less than this, in pixels, only touch. */
const TOUCH = 2

type Span = readonly [low: number, high: number]

/** Negative where they overlap. */
const gap = ([low, high]: Span, [otherLow, otherHigh]: Span): number =>
  Math.max(otherLow - high, low - otherHigh)
const middle = ([low, high]: Span): number => (low + high) / 2

/** A box as seen by someone who faces in a direction. */
function facing(box: Box, { col, row }: Direction): { along: Span; across: Span } {
  const wide: Span = [box.left, box.right]
  const tall: Span = [box.top, box.bottom]
  const [[low, high], across] = col === 0 ? [tall, wide] : [wide, tall]
  return { along: col > 0 || row < 0 ? [low, high] : [-high, -low], across }
}

/**
 * Which of `boxes`, given in the page's order, an arrow leads to from the one at `from`; -1 for none.
 * `keepsSideways` says that left and right cannot leave that box.
 */
export function nextBox(
  boxes: readonly Box[],
  from: number,
  direction: Direction,
  keepsSideways = false,
): number {
  const seen = boxes.map((box, index) => ({ index, ...facing(box, direction) }))
  const start = seen[from]
  if (!start) return -1
  type Seen = typeof start
  const vertical = direction.col === 0

  const beside = seen[from - direction.row]
  if (vertical && keepsSideways && beside && gap(start.along, beside.along) < -TOUCH)
    return beside.index

  const inLine = (each: Seen): boolean => gap(start.across, each.across) < -TOUCH
  const past = (first: Seen, second: Seen): boolean => second.along[0] > first.along[1] - TOUCH
  // A button that lies on a card is ahead of it on the side where it lies.
  const ahead = seen.filter(
    (each) =>
      past(start, each) || (inLine(each) && middle(each.along) > middle(start.along) + TOUCH),
  )
  const cost = ({ along, across }: Seen): number =>
    Math.max(0, gap(start.along, along)) +
    Math.max(0, gap(start.across, across)) * SIDEWAYS_COST +
    Math.hypot(middle(along) - middle(start.along), middle(across) - middle(start.across)) / 100
  const cheapest = (among: readonly Seen[]): Seen | undefined =>
    among.filter((each) => each !== start).toSorted((a, b) => cost(a) - cost(b))[0]

  if (!vertical) return (cheapest(ahead.filter(inLine)) ?? cheapest(ahead))?.index ?? -1

  // No line is jumped over, however far to one side its controls are. Those of another column lie
  // between on the screen, but not in the page's order.
  const nearest = (best: Seen): Seen => {
    const between = ({ index }: Seen): boolean => (index - from) * (best.index - index) > 0
    const skipped = cheapest(ahead.filter((each) => between(each) && past(each, best)))
    return skipped ? nearest(skipped) : best
  }
  const best = cheapest(ahead)
  return best ? nearest(best).index : -1
}
