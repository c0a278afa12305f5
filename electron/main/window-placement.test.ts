import { expect, test } from 'vitest'
import { leastSize, placeWindow } from './window-placement.ts'

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height })
const main = box(0, 30, 1920, 1050)
const left = box(-1280, 0, 1280, 720)
const least = { width: 480, height: 400 }

test.each([
  ['the first time', undefined, box(320, 155, 1280, 800)],
  ['where it was', box(50, 60, 700, 500), box(50, 60, 700, 500)],
  ['on a second screen', box(-900, 10, 700, 500), box(-900, 10, 700, 500)],
  ['after its screen has gone', box(2500, 60, 700, 500), box(610, 305, 700, 500)],
  ['with its title bar out of reach', box(1800, -400, 700, 500), box(1220, 30, 700, 500)],
  ['larger than its screen now is', box(-1280, 0, 1400, 900), left],
])('the window opens on screen: %s', (_name, last, placed) => {
  expect(placeWindow(last, least, main, [main, left])).toEqual(placed)
})

test('the first window fits a small screen', () => {
  expect(placeWindow(undefined, least, left, [left])).toEqual(left)
})

test.each([
  ['Windows', { width: 784, height: 561 }, box(50, 60, 496, 439)],
  ['macOS', { width: 800, height: 572 }, box(50, 60, 480, 428)],
  ['X11, where the frame is outside', { width: 800, height: 600 }, box(50, 60, 480, 400)],
])('the least window has room for its frame and a page of 480×400: %s', (_name, page, placed) => {
  const framed = leastSize({ width: 800, height: 600 }, page)
  expect(placeWindow(box(50, 60, 100, 100), framed, main, [main])).toEqual(placed)
})
