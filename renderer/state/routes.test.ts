import { newDeal } from 'gemfall-core/internal/game'
import { beforeEach, expect, test } from 'vitest'
import { back, backFromGame, forgetPlayersScreens, go, goFromMenu, home, route } from './routes.ts'

const replay = { deal: newDeal('blitz', 1), moves: [], end: 0 }
const game = { id: 'a', name: 'Ada', assists: [], daily: null, replay }
const practice = { ...game, activity: { kind: 'practice', from: replay } }
const shown = { game, own: true }

function play(played = game) {
  go('game', { game: played })
}

function finish() {
  play()
  go('results', { game })
}

/** The screens that Back leads through. */
function wayBack() {
  const screens = []
  while (route.value.screen !== 'menu') {
    back()
    screens.push(route.value.screen)
  }
  return screens
}

beforeEach(home)

test('going to a screen that is in the trail drops all that came after it', () => {
  go('journey', { level: 59 })
  finish()
  go('journey', {})
  expect(wayBack()).toEqual(['menu'])
  go('lessons', {})
  go('lesson', { id: 'a' })
  go('lesson', { id: 'b' })
  go('lessons', {})
  expect(wayBack()).toEqual(['menu'])
})

test('a screen that is asked for as it was is the visit that was left', () => {
  go('daily', {})
  const left = route.value
  finish()
  goFromMenu('daily', {})
  expect(route.value).toBe(left)
  expect(wayBack()).toEqual(['menu'])
  go('daily', {})
  expect(route.value).not.toBe(left)
})

test('a new game takes the place of the last results, and practice does not', () => {
  finish()
  play()
  go('settings', {})
  expect(wayBack()).toEqual(['menu'])
  finish()
  go('review', shown)
  play(practice)
  expect(wayBack()).toEqual(['review', 'results', 'menu'])
})

test('a move watched from a review leads back to it, and that to the viewer it came from', () => {
  go('records', {})
  go('viewer', shown)
  go('review', shown)
  const review = route.value
  go('viewer', { ...shown, move: 3 })
  go('review', shown)
  expect(route.value).toBe(review)
  go('viewer', { ...shown, move: 0 })
  expect(wayBack()).toEqual(['review', 'viewer', 'records', 'menu'])
})

test('a page of the records that is asked for is opened afresh, though they are in the trail', () => {
  go('records', { page: 'history' })
  const earlier = route.value
  go('viewer', shown)
  go('records', { page: 'history' })
  expect(route.value).not.toBe(earlier)
  expect(wayBack()).toEqual(['menu'])
})

test('another player is not led back into the screens of the last', () => {
  finish()
  go('review', shown)
  go('settings', {})
  forgetPlayersScreens()
  expect(route.value.screen).toBe('settings')
  expect(wayBack()).toEqual(['menu'])
})

test('a try leads back to the editor that was left, from the game or from beyond its results', () => {
  const trial = { ...game, activity: { kind: 'trial' } }
  go('workshop', {})
  go('editor', { level: {} })
  const editor = route.value
  play(trial)
  backFromGame()
  expect(route.value).toBe(editor)
  play(trial)
  go('results', { game: trial })
  go('review', shown)
  backFromGame()
  expect(route.value).toBe(editor)
  expect(wayBack()).toEqual(['workshop', 'menu'])
})
