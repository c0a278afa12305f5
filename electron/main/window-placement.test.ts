import { expect, test } from 'vitest'
import { placeWindow } from './window-placement.ts'

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height })
const main = box(0, 30, 1920, 1050)
const left = box(-1280, 0, 1280, 720)

test.each([
  ['the first time', undefined, box(320, 155, 1280, 800)],
  ['where it was', box(50, 60, 700, 500), box(50, 60, 700, 500)],
  ['on a second screen', box(-900, 10, 700, 500), box(-900, 10, 700, 500)],
  ['after its screen has gone', box(2500, 60, 700, 500), box(610, 305, 700, 500)],
  ['with its title bar out of reach', box(1800, -400, 700, 500), box(1220, 30, 700, 500)],
  ['larger than its screen now is', box(-1280, 0, 1400, 900), left],
])('the window opens on screen: %s', (_name, last, placed) => {
  expect(placeWindow(last, main, [main, left])).toEqual(placed)
})

test('the first window fits a small screen', () => {
  expect(placeWindow(undefined, left, [left])).toEqual(left)
})
