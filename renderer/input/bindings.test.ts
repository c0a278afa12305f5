import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  DIAGONAL,
  STRAIGHT,
  bindingOf,
  boundUses,
  chosenUses,
  rebound,
  useOfKey,
} from './bindings.ts'

const letter = (key: string, place = key) => ({ key, code: `Key${place.toUpperCase()}` })
const SPACE = { key: ' ', code: 'Space' }

test('a new key does the work, and the old one no longer does', () => {
  const own = rebound({}, 'hint', letter('j'))
  expect(useOfKey(own, letter('j'), false)).toBe('hint')
  expect(useOfKey(own, letter('h'), false)).toBeUndefined()
  expect(rebound(own, 'hint', letter('h'))).toEqual({})
})

test('the use that had a key gets the other’s in exchange, and back again', () => {
  const own = rebound({}, 'pause', SPACE)
  expect([SPACE, letter('p')].map((key) => useOfKey(own, key, false))).toEqual(['pause', 'confirm'])
  expect(rebound(own, 'pause', letter('p'))).toEqual({})
})

test('a German Y is redo, or the diagonal where there is one, until it is given away', () => {
  const y = letter('y', 'z')
  expect([false, true].map((diagonals) => useOfKey({}, y, diagonals))).toEqual(['redo', 'downLeft'])
  const own = rebound({}, 'mute', y)
  expect(boundUses(own, y)).toEqual(['mute'])
  expect(useOfKey(own, letter('m'), true)).toBe('redo')
})

test('a choice of a later release is kept', () => {
  expect(rebound({ wave: 'KeyV' }, 'hint', null)).toEqual({ wave: 'KeyV', hint: '' })
})

test('after any changes no key has two uses, and the arrows, Enter and Esc still work', () => {
  const uses = [...STRAIGHT, ...DIAGONAL, 'confirm', 'back', 'pause', 'hint', 'undo', 'redo']
  const keys = [...Array.from('wasdqezcphuyjk', (each) => letter(each)), SPACE]
  const change = fc.tuple(fc.constantFrom(...uses), fc.constantFrom(...keys, null))
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let own = {}
      for (const [use, key] of changes) {
        own = rebound(own, use, key)
        expect(key ? useOfKey(own, key, true) : bindingOf(own, use)).toBe(key ? use : '')
      }
      for (const key of keys) expect(boundUses(own, key).length).toBeLessThan(2)
      const fixed = ['ArrowUp', 'Enter', 'Escape'].map((key) => ({ key, code: key }))
      expect(fixed.map((key) => useOfKey(own, key, false))).toEqual(['up', 'confirm', 'back'])
    }),
    { seed: 1 },
  )
})

test('only a key that the player chose comes before a screen’s own', () => {
  const minus = { key: '-', code: 'Minus' }
  const own = rebound({}, 'back', minus)
  expect([minus, letter('w')].map((key) => chosenUses(own, key))).toEqual([['back'], []])
})
