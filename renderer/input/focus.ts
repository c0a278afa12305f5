import { controls, focusOn, isControl, topDialog, turn, turns } from './controls.ts'
import type { Direction } from './direction.ts'
import { parkedPlace } from './lost-focus.ts'
import { type Box, nextBox } from './next-box.ts'

/** How much of its height a box scrolls at a press. */
const SCROLL_STEP = 1 / 3

function scrolls(element: Element): boolean {
  return (
    element.scrollHeight > element.clientHeight &&
    ['auto', 'scroll'].includes(getComputedStyle(element).overflowY)
  )
}

function scrollerOf(control: Element): Element | null {
  let box = control.parentElement
  while (box && !scrolls(box) && box.localName !== 'dialog') box = box.parentElement
  return box && scrolls(box) ? box : null
}

function inSight(control: Element): boolean {
  const area = scrollerOf(control)?.getBoundingClientRect()
  const { top, bottom } = control.getBoundingClientRect()
  return !area || (bottom > area.top + 1 && top < area.bottom - 1)
}

/** Says whether there was any further to go. */
function scroll(area: Element, row: number): boolean {
  const before = area.scrollTop
  area.scrollBy({ top: -row * area.clientHeight * SCROLL_STEP, behavior: 'instant' })
  return area.scrollTop !== before
}

/** How far past the end of `box`, going up or down, `other` starts. */
function beyond(box: Box, other: Box, row: number): number {
  return row > 0 ? box.top - other.bottom : other.top - box.bottom
}

/** What is scrolled out of another box lies under the controls around it, and is not beside them. */
function seenFrom(from: Element, control: Element): Box {
  const { left, right, top, bottom } = control.getBoundingClientRect()
  const area = scrollerOf(control)
  if (!area || area.contains(from)) return { left, right, top, bottom }
  const edges = area.getBoundingClientRect()
  return { left, right, top: Math.max(top, edges.top), bottom: Math.min(bottom, edges.bottom) }
}

function nextControl(
  from: HTMLElement,
  among: readonly HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const boxes = among.map((each) => seenFrom(from, each))
  return among[nextBox(boxes, among.indexOf(from), direction, turns(from))]
}

/** Text that lies between two controls is scrolled through, and never jumped over. */
function moveWithin(area: Element, from: HTMLElement, all: HTMLElement[], row: number): boolean {
  const inside = all.filter((each) => area.contains(each))
  const next = nextControl(from, inside, { col: 0, row })
  const distance = next
    ? beyond(area.getBoundingClientRect(), next.getBoundingClientRect(), row)
    : 0
  if ((!next || distance > area.clientHeight * SCROLL_STEP) && scroll(area, row)) return true
  focusOn(next)
  return next !== undefined
}

/** From the box's edge, since the control itself may have been scrolled far away. */
function moveOut(area: Element, from: HTMLElement, all: HTMLElement[], row: number): void {
  const outside = all.filter((each) => !area.contains(each) && inSight(each))
  const { left, right } = from.getBoundingClientRect()
  const edge = area.getBoundingClientRect()[row > 0 ? 'top' : 'bottom']
  const start = { left, right, top: edge, bottom: edge }
  const boxes = [start, ...outside.map((each) => each.getBoundingClientRect())]
  focusOn(outside[nextBox(boxes, 0, { col: 0, row }) - 1])
}

/** Scrolls a box that has no control in sight, if it comes before `next`. */
function scrollOnTheWay(from: Element, next: Element | undefined, row: number): boolean {
  const top = topDialog()
  const areas = top
    ? [top, ...top.querySelectorAll('.scrolls')]
    : document.querySelectorAll('.scrolls')
  return [...areas].some((area) => {
    const box = area.getBoundingClientRect()
    const first =
      !next ||
      (beyond(from.getBoundingClientRect(), box, row) > -1 &&
        beyond(box, next.getBoundingClientRect(), row) > -1)
    return first && scroll(area, row)
  })
}

/** With the focus on no control, any direction finds one. */
function enter(all: readonly HTMLElement[], { col, row }: Direction): void {
  const place = parkedPlace()
  if (place !== null) {
    const onwards = col > 0 || row < 0
    focusOn(all[Math.max(0, Math.min(all.length - 1, onwards ? place : place - 1))])
    return
  }
  const focused = document.activeElement ?? document.body
  const first = all.find((each) => focused.contains(each) && inSight(each))
  if (first || !scroll(focused, row)) focusOn(first ?? all[0])
}

/** Moves the focus to the next control in a direction, or turns the one that has it. */
export function moveFocus(direction: Direction): void {
  const { col, row } = direction
  if (col !== 0 && row !== 0) return
  const from = document.activeElement
  if (col !== 0 && turns(from)) return turn(from, col)
  const all = controls()
  if (!isControl(from) || !all.includes(from)) return enter(all, direction)
  const area = scrollerOf(from)
  if (row !== 0 && area) {
    if (!moveWithin(area, from, all, row)) moveOut(area, from, all, row)
    return
  }
  const open = all.filter((each) => area?.contains(each) || inSight(each))
  const next = nextControl(from, open, direction)
  if (row === 0 || !scrollOnTheWay(from, next, row)) focusOn(next)
}

/** What Tab does, for a gamepad: the way off a board, which keeps the directions for itself. */
export function stepFocus(way: -1 | 1): void {
  const all = controls()
  const place = all.findIndex((each) => each === document.activeElement)
  if (place < 0) enter(all, { col: way, row: 0 })
  else focusOn(all.at((place + way) % all.length))
}
