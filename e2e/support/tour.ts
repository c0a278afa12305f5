import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { cellName } from 'gemfall-core/internal/board'
import { newDeal } from 'gemfall-core/internal/game'
import { cellsOf } from 'gemfall-core/internal/rules'
import { playedGame, putGame, replayText } from '../../electron/storage/testing/games.ts'
import type { Catalogue } from '../../renderer/text/text.ts'
import type { App } from './app.ts'
import { type Waiting, duelUpTo, playBest, storeDuel } from './duel.ts'
import { chooseFile } from './main-process.ts'
import { decidedDuel } from './past-duels.ts'
import { settled } from './play.ts'

const FRIENDS_FILE = 'friend.gemfall'
/** One more swap wins it, and opens the next bot. */
const DUEL: Waiting = { against: 2, swapsLeft: 2, headStart: [9000, 0] }

/** The games that the tour needs in the data folder. */
export async function prepareTour(folder: string) {
  await storeDuel(folder, DUEL)
  const deal = newDeal('collapse', 3, { cols: 6, rows: 5, colours: 4 })
  putGame(folder, playedGame(1, { deal, moves: 30 }))
  putGame(folder, playedGame(2, { assists: ['hint'] }))
  putGame(folder, playedGame(3, { moves: 8 }))
  putGame(folder, decidedDuel(0, { bot: 1 }, 'won'))
  const friends = playedGame(4, { name: 'Bo', deal: newDeal('gemmatch', 4) })
  writeFileSync(join(folder, FRIENDS_FILE), replayText(friends))
}

/** Goes through every screen and dialog of an app that speaks `words`, and stops at each. */
export async function tour(app: App, words: Catalogue, stop: (place: string) => Promise<void>) {
  const { page } = app
  const { common, game, menu, results, share } = words
  const dialog = page.getByRole('dialog').last()
  const press = (name: string) => app.button(name).first().click()
  const answer = (name: string) => dialog.getByRole('button', { name, exact: true }).click()
  const at = async (place: string, selector: string) => {
    await page.locator(selector).first().waitFor()
    await stop(place)
  }
  const asked = async (place: string, title: string) => {
    await page.getByRole('dialog', { name: title }).waitFor()
    await stop(place)
  }
  const look = async (name: string, place: string, selector: string) => {
    await press(name)
    await at(place, selector)
    await press(common.back)
  }
  const ended = async (place: string, first: string) => {
    await expect(app.button(first)).toBeEnabled({ timeout: 60_000 })
    await expect(page.locator('.results-advice[aria-busy="true"]')).toHaveCount(0, {
      timeout: 60_000,
    })
    await stop(place)
  }
  const playing = async (place: string) => {
    await settled(page)
    await stop(place)
  }
  const swap = async (cells = ['a1', 'b1']) => {
    for (const cell of cells) {
      const box = (await page
        .getByRole('gridcell', { name: new RegExp(`^${cell} `) })
        .boundingBox())!
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
    }
  }

  await at('menu', '.mode-best:not(.none)')
  await page.getByTitle(menu.changePlayer).click()
  await asked('name', menu.whoIsPlaying)
  await page.keyboard.press('Escape')
  await page.keyboard.press('?')
  await asked('keys', words.keys.title)
  await answer(`${game.hint}: H`)
  await asked('a new key', words.keys.pressFor(game.hint))
  await page.keyboard.press('p')
  await app.button(words.keys.take).waitFor()
  await stop('a clash of keys')
  await answer(common.cancel)
  await answer(common.close)
  await press(menu.options)
  await at('options', '.options')
  await press('Collapse')
  await stop('options of Collapse')
  await press(common.back)
  await look(words.rewards.title, 'collection', '.collection canvas')
  await look(menu.settings, 'settings', '.languages')
  await look(menu.about, 'about', '.pair')
  await look(menu.daily, 'daily', '.daily .card')
  await press(words.modes.duel.title)
  await at('opponents', '.rungs')
  await press(words.players.add)
  await dialog.getByRole('textbox').fill('Bo')
  await answer(common.ok)
  await asked('terms of a duel', words.ladder.twoPlayers)
  await answer(common.cancel)
  await press(common.back)
  await press(words.puzzles.title)
  await at('puzzles', '.themes')
  await press(words.puzzles.play)
  await playing('puzzle')
  await press(results.share)
  await asked('puzzle code', words.puzzles.shareTitle)
  await answer(common.close)
  await press(words.puzzles.solution)
  await expect(app.button(words.puzzleHistory.steps.back)).toBeEnabled()
  await playing('solution')
  await press(common.back)
  await press(words.puzzles.rush.start)
  await playing('Rush')
  await press(game.pause)
  await asked('pause Rush', game.paused)
  await answer(words.puzzles.rush.end)
  await at('end of a Rush', '.rush-end')
  await press(common.back)
  await page.locator('.themes').first().waitFor()
  await look(words.puzzleHistory.title, 'past puzzles', '.puzzle-tiles canvas')
  await press(words.lessons.title)
  await at('lessons', '.lesson-card')
  await press(words.lessons.each.chain.title)
  await playing('lesson')
  await page.keyboard.press('r')
  await asked('rules', words.rules.of('Blitz'))
  await answer(common.close)
  await press(common.back)
  await page.locator('.lesson-cards').waitFor()
  await press(common.back)
  await page.locator('.themes').first().waitFor()
  await press(common.back)
  await press(words.journey.title)
  await at('map', '.stop')
  await press(words.journey.level(3))
  await asked('level card', words.journey.level(3))
  await answer(words.journey.play)
  await playing('level')
  await press(game.endGame)
  await ended('lost level', words.journey.map)
  await press(words.journey.map)
  await page.locator('.stop').first().waitFor()
  await press(common.back)
  const { workshop } = words
  await press(workshop.title)
  await at('empty workshop', '.workshop-welcome')
  await press(workshop.surprise)
  await asked('surprise', workshop.surprise)
  await answer(common.cancel)
  await press(workshop.newLevel)
  await asked('new level', workshop.newLevel)
  await answer(workshop.fromLevel)
  await asked('levels to start from', workshop.fromLevel)
  await page.locator('.level-tile').first().click()
  await at('editor', '.editor')
  await page.locator('.goal-name').first().click()
  await asked('goals', words.editor.chooseGoal)
  await answer(common.cancel)
  await press(words.editor.measure)
  await page.locator('.bot-wins').waitFor({ timeout: 60_000 })
  await stop('measured level')
  await answer(common.close)
  await press(common.back)
  await at('workshop', '.level-tile')
  await page.locator('.level-tile').click()
  await at('card of one’s own level', '.level-card')
  await answer(workshop.rename)
  await asked('rename', workshop.rename)
  await answer(common.cancel)
  await press(common.back)

  await press(menu.records)
  await at('scores', '.table, .empty')
  await press(menu.statistics)
  await at('statistics', '.statistics .figure')
  await press(words.statistics.achievements)
  await at('achievements', '.badge')
  await press(menu.statistics)
  await press('Collapse')
  await page.getByText(words.statistics.boardsCleared).waitFor()
  await stop('statistics of Collapse')
  await press(menu.history)
  await press(words.history.allModes)
  await at('history', '.entry')
  for (const [mode, row] of Object.entries({ Blitz: 0, Collapse: -1 })) {
    await page.locator('.entry', { hasText: mode }).nth(row).click()
    await at(`viewer ${mode}`, '.transport')
    await press(common.review)
    await expect(app.button(words.review.moments.everything)).toBeEnabled({ timeout: 60_000 })
    await at(`moments ${mode}`, 'button.moment')
    await look(words.review.moments.everything, `review ${mode}`, '.card.move')
    await page.locator('button.moment').first().waitFor()
    await press(common.back)
    await page.locator('.transport').waitFor()
    await press(common.back)
  }
  await press(common.back)

  await press(menu.open)
  await asked('open', share.openTitle)
  await chooseFile(app, join(app.folder, FRIENDS_FILE))
  await answer(share.openFile)
  await asked('shared replay', 'Gem Match')
  await answer(share.race)
  await playing('race')
  await press(game.hint)
  await page.getByText(common.assisted).waitFor()
  await swap()
  await press(game.endGame)
  await asked('end', game.endQuestion)
  await answer(game.endGame)
  await ended('results', results.playAgain)
  await press(results.more)
  await asked('more', results.more)
  await answer(results.share)
  await asked('share', share.shareTitle)
  await page.keyboard.press('Escape')
  await press(common.menu)

  const { duel } = words
  await press(menu.continue)
  await playing('duel')
  await press(words.rules.title)
  await asked('rules of the duel', words.rules.of(words.modes.duel.title))
  await answer(common.close)
  await answer(duel.giveUp)
  await asked('give up', duel.giveUpQuestion)
  await answer(game.keepPlaying)
  await answer(game.resume)
  await swap(cellsOf(playBest(duelUpTo(DUEL))).map(cellName))
  await ended('results of a duel', duel.play('Mole'))
  await press(common.menu)

  const { classic, zen } = words.modes
  for (const mode of [classic.title, zen.title, 'Blitz', 'Collapse', 'Gem Match']) {
    await press(mode)
    await playing(mode)
    if (mode === 'Gem Match') await swap()
    if (mode === classic.title) {
      await press(words.rules.title)
      await asked('rules of Classic', words.rules.of(mode))
      await answer(common.close)
      await answer(game.resume)
    }
    if (mode === 'Collapse') {
      await press(game.showMe)
      await app.button(game.backToGame).waitFor()
      await stop('demonstration')
      await press(game.backToGame)
    }
    await press(game.pause)
    await asked(`pause ${mode}`, game.paused)
    await answer(game.saveAndLeave)
  }
  await at('menu with a saved game', '.mode-saved:not(:empty)')
  await press('Gem Match')
  await asked('unfinished', menu.unfinished)
  await answer(common.cancel)
}
