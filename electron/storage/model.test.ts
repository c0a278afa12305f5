import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { BANK } from 'gemfall-core/internal/bank'
import { Rng, atOnce } from 'gemfall-core/internal/base'
import { type Game, changeBetween, newDeal, ownersOf } from 'gemfall-core/internal/game'
import { outlineOf } from 'gemfall-core/internal/progress'
import type { KeptLevel, Notice } from '../shared/contract.ts'
import { makeBackup } from './backups/make-backup.ts'
import { LEVELS, trailOf } from './kinds/level.ts'
import type { Storage } from './storage.ts'
import { playOn, playedDuel, playedGame, replayText, saveText } from './testing/games.ts'
import { layOut, statesDuring } from './testing/kills.ts'
import { drafted, edit } from './testing/levels.ts'
import { CAN_LOCK, lockableFolder } from './testing/locks.ts'
import {
  ADA,
  BO,
  FIXTURES,
  backupOf,
  newFolder,
  restore,
  setClock,
  settle,
  startApp,
} from './testing/open.ts'
import { ExpectedData, gamesIn, playOf } from './testing/expected-data.ts'
import { missesAt, rushed, tried } from './testing/puzzles.ts'

const RUNS = Math.ceil(Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) / 6)
const STEPS = 80
const HOUR = 3_600_000
const JUMPS = [-40_000, -25, -1, 0, 0, 1, 25, 40_000].map((hours) => hours * HOUR)
const FIRST_NUMBER = 100

// Its kills go back to a copy of the folder, so waiting for a real disk would show nothing more.
if (existsSync('/dev/shm')) vi.stubEnv('TMPDIR', '/dev/shm')

/** Two players' machine, in a folder that others lock and write to, with a clock that cannot be trusted. */
class World {
  readonly owed = new ExpectedData()
  readonly told: Notice[] = []
  readonly #rng: Rng
  readonly #place: Awaited<ReturnType<typeof lockableFolder>>
  readonly #whenLocked = new Map<string, string>()
  readonly #arriving = new Map<string, { rest: string; game: Game }>()
  readonly #backups: string[] = []
  #storage!: Storage
  #player = ADA
  #playing: Game | null = null
  #last: Game | null = null
  /** The level that the editor opened, and the name that its last stroke left. */
  #editing: { opened: KeptLevel; name: string } | null = null
  #count = FIRST_NUMBER
  #isClockTrue = true

  constructor(seed: number, place: Awaited<ReturnType<typeof lockableFolder>>) {
    this.#rng = new Rng(seed)
    this.#place = place
  }

  readonly steps: Record<string, [weight: number, step: () => unknown]> = {
    play: [6, () => this.#play()],
    playOn: [3, () => this.#play().then(() => this.#play())],
    finish: [5, () => this.#finish()],
    discard: [1, () => this.#discard()],
    analyse: [2, () => this.#analyse()],
    puzzle: [6, () => this.#puzzle()],
    rush: [1, () => this.#rush()],
    edit: [5, () => this.#edit()],
    theirEdit: [2, () => this.#theirEdit()],
    deleteLevel: [1, () => this.#deleteLevel()],
    watch: [1, () => this.#watch()],
    set: [2, () => this.#set()],
    swap: [3, () => this.#choose(this.#player === ADA ? BO : ADA)],
    rename: [1, () => this.#rename()],
    mergeAndUndo: [1, () => this.#mergeAndUndo()],
    jump: [4, () => this.#jump()],
    restart: [2, () => this.#restart()],
    wait: [2, () => settle(this.#storage)],
    check: [1, () => this.check()],
    lock: [4, () => this.#lock()],
    unlock: [1, () => this.#unlock()],
    halfAGame: [2, () => this.#halfAGame()],
    theRest: [1, () => this.#theRest()],
    theirSave: [2, () => this.#theirSave()],
    theirEnding: [2, () => this.#theirEnding()],
    backUp: [1, () => this.#backUp()],
    restore: [1, () => this.#restore()],
    theirBackup: [1, () => this.#theirBackup()],
    delete: [2, () => this.#delete()],
    reset: [1, () => this.#reset()],
    remove: [1, () => this.#removeAndPutBack()],
    putBack: [2, () => this.#putBack()],
    erase: [1, () => this.#erase()],
  }

  get #calls() {
    return this.#storage.calls
  }

  get #label() {
    return { owner: this.#player, name: this.owed.names.get(this.#player)! }
  }

  /** In an empty folder, or in the second release's, whose upgrade is killed twice. */
  async begin(isOlder: boolean) {
    const { folder } = this.#place
    if (isOlder) {
      await this.owed.learnFrom((await startApp(newFolder('release-2/data'))).storage)
      cpSync(join(FIXTURES, 'release-2/data'), folder, { recursive: true })
      for (let kills = 0; kills < 2; kills++)
        layOut(folder, this.#pick(await statesDuring(folder, () => startApp(folder))))
    }
    await this.#start()
    for (const name of ['Bo', 'Ada']) await this.#calls.playAs(name)
  }

  nextStep(): string {
    const names = Object.entries(this.steps).flatMap(([name, [weight]]) => Array(weight).fill(name))
    return this.#pick(names)
  }

  async take(name: string) {
    await this.steps[name]![1]()
    await this.#storage.flush()
  }

  /** Ends every trouble. Then the running program, and a new start, have all that is owed. */
  async check() {
    await this.#calm()
    await this.owed.expectIn(this.#storage)
    await this.#restart()
    await this.owed.expectIn(this.#storage)
    expect((await backupOf(this.#storage)).missing).toEqual([])
    await this.#choose(this.#player)
  }

  #pick<T>(items: readonly T[]): T {
    return this.#rng.pick(items)
  }

  async #calm() {
    this.#unlock()
    this.#theRest()
    await settle(this.#storage)
  }

  async #start() {
    const { storage, notices } = await startApp(this.#place.folder)
    this.told.push(...notices)
    storage.disk.notices.listen((notice) => this.told.push(notice))
    this.#storage = storage
    this.#playing = null
  }

  async #restart(kill?: () => unknown) {
    await settle(this.#storage)
    // After its last flush the old run tries nothing again.
    this.#storage.flush = this.#storage.disk.writer.flush = async () => {}
    kill?.()
    await this.#start()
    await this.#choose(this.#player)
  }

  /** Does the work, and half of the time goes back to where a kill in the middle of it would have left. */
  async #perhapsKilled(work: () => Promise<unknown>) {
    const { folder } = this.#place
    const whole = () => work().then(() => this.#storage.flush())
    if (this.#rng.below(2)) return whole()
    const states = await statesDuring(folder, whole)
    await this.#restart(() => layOut(folder, this.#pick(states)))
  }

  async #choose(player: string) {
    this.#player = player
    this.#playing = this.#editing = null
    await this.#calls.choosePlayer(player)
  }

  #jump() {
    this.#theRest()
    if (this.#arriving.size > 0) return
    const jump = this.#pick(JUMPS)
    this.#isClockTrue = jump === 0
    setClock(vi.getRealSystemTime() + jump)
  }

  #isFree(file: string) {
    return !this.#place.locked.has(file) && !this.#place.locked.has(dirname(file))
  }

  #write(file: string, text: string) {
    mkdirSync(join(this.#place.folder, dirname(file)), { recursive: true })
    writeFileSync(join(this.#place.folder, file), text)
  }

  #newGame() {
    const number = ++this.#count
    const label = { moves: 1, playedAt: new Date().toISOString(), ...this.#label }
    const deal = newDeal('gemmatch', number, { seconds: null })
    if (this.#rng.below(3)) return playedGame(number, { deal, ...label })
    const owner = this.#player === ADA ? BO : ADA
    const against = { owner, name: this.owed.names.get(owner)! }
    return playedDuel(number, { ...label, versus: { side: this.#pick([0, 1] as const), against } })
  }

  /** Another machine's game: a new one, or ours played on in its own way. */
  #theirs() {
    const ours = this.#playing
    return ours && this.#rng.below(2) ? playOn(ours, this.#rng.below(9)) : this.#newGame()
  }

  async #play() {
    const sent = this.#playing
    const left = (await this.#calls.savedGames()).find(
      ({ game }) => game.replay.deal.seed > FIRST_NUMBER,
    )
    const from = sent ?? (this.#rng.below(2) ? left?.game : undefined)
    const game = (this.#playing = from ? playOn(from, this.#rng.below(9)) : this.#newGame())
    const change = sent && changeBetween(sent, game)
    if (!change || !(await this.#calls.saveChange(sent.id, change)))
      await this.#calls.saveGame(game)
    if (this.#isFree('saves')) this.owed.save(game, this.#player)
    else expect(this.#storage.disk.notices.blocked('unreadable')).not.toEqual([])
  }

  async #finish() {
    const game = this.#playing
    this.#playing = null
    if (!game || !(await this.#calls.finishGame(game)).stored) return
    this.owed.finish(game)
    this.#last = game
  }

  async #discard() {
    const [shown] = await this.#calls.savedGames()
    this.#playing = null
    if (!shown) return
    await this.#calls.discardSavedGame(shown.game.id)
    if (!shown.game.versus) this.owed.dropSaves(playOf(shown.game))
  }

  async #anyGame() {
    const games = (await gamesIn(this.#storage)).filter(({ play }) => this.owed.games.has(play))
    const game = games.length > 0 ? this.#pick(games) : undefined
    return game && { id: game.id, owed: this.owed.games.get(game.play)! }
  }

  async #analyse() {
    const game = await this.#anyGame()
    if (!game) return
    const [accuracy, misses] = [1 + this.#rng.below(99), missesAt(this.#rng.below(50))]
    await this.#calls.keepAnalysis(game.id, { accuracy })
    await this.#calls.keepMisses(game.id, misses)
    Object.assign(game.owed, { accuracy, miss: misses[0]!.puzzle.id })
  }

  /** Among so few puzzles that many are met twice, when only the first try may be rated. */
  async #puzzle() {
    const [number, label] = [++this.#count, { ...this.#label, puzzle: BANK[this.#rng.below(12)]! }]
    const attempt = tried(number, { ...label, ...this.#pick([{ solved: true }, { shown: true }]) })
    await this.#calls.keepTry(tried(number, label))
    expect(await this.#calls.keepTry(attempt)).toBe(true)
    this.owed.puzzles.push({
      entry: outlineOf({ ...attempt, opened: number }),
      owner: this.#player,
    })
  }

  async #rush() {
    const order = ++this.#count
    const rush = rushed(order, { ...this.#label, puzzles: [BANK[this.#rng.below(12)]!.id] })
    await this.#calls.keepRush(rush)
    this.owed.puzzles.push({ entry: { ...rush, kind: 'rush', order }, owner: this.#player })
  }

  async #ownLevel() {
    const own = (await this.#calls.levels()).filter(({ owner }) => owner === this.#player)
    return own.length > 0 ? this.#pick(own) : undefined
  }

  #newDraft() {
    const draft = drafted(9, `Level ${++this.#count}`)
    this.owed.levels.set(draft.level.name, { owner: this.#player })
    return draft
  }

  /** A new level, or a stroke: the first of a sitting, or the next. */
  async #edit() {
    const opened = await this.#ownLevel()
    const draft = this.#newDraft()
    if (!opened || this.#rng.below(4) === 0)
      return this.#calls.keepLevel(`level-no-${this.#count}`, draft, 'made')
    if (!this.#editing || this.#rng.below(3) === 0)
      this.#editing = { opened, name: opened.draft.level.name }
    expect((await edit(this.#storage, this.#editing.opened, draft)).stored).toBe(true)
    this.owed.levels.delete(this.#editing.name)
    this.#editing.name = draft.level.name
  }

  /** It goes on from ours, which may be changed here too before it arrives. */
  async #theirEdit() {
    const level = await this.#ownLevel()
    if (!level) return this.#edit()
    const ours = this.#storage.records.levels.get(level.version[0])!
    const draft = this.#newDraft()
    const id = String(this.#count).padStart(16, '0')
    if (this.#rng.below(2)) await this.#edit()
    const theirs = { ...ours, id, edits: 1, after: trailOf(ours), draft }
    for (const copy of ['', '.bak'])
      this.#write(`levels/${id}.theirs.json${copy}`, atOnce(LEVELS.write(theirs)))
    this.owed.levels.delete(level.draft.level.name)
  }

  async #deleteLevel() {
    await this.#calm()
    const level = await this.#ownLevel()
    const owed = level && this.owed.levels.get(level.draft.level.name)!
    if (owed) await this.#hide(() => this.#calls.deleteLevel(level.id), [owed])
  }

  async #watch() {
    const deal = newDeal('collapse', ++this.#count)
    expect((await this.#calls.beginGame(deal)).seen).toBe(false)
    this.owed.seen.push([this.#player, deal])
  }

  async #set() {
    const musicVolume = (this.owed.volume = this.#rng.below(100))
    const puzzleDifficulty = this.#pick(['easier', 'normal', 'harder'] as const)
    this.owed.difficulty.set(this.#player, puzzleDifficulty)
    await this.#calls.changeSettings({ musicVolume, puzzleDifficulty })
  }

  async #rename() {
    const name = `Name ${++this.#count}`
    this.owed.names.set(this.#player, name)
    await this.#calls.changePlayer(this.#player, { name })
  }

  async #mergeAndUndo() {
    await this.#calm()
    await this.#perhapsKilled(() => this.#calls.mergePlayer(ADA, BO))
    await this.#calls.mergePlayer(ADA, null)
    await this.#choose(this.#player)
  }

  /** What a locked file was: it must be the very same file when it is unlocked. */
  #identity(file: string) {
    const path = join(this.#place.folder, file)
    const stats = statSync(path)
    return stats.isFile() ? `${stats.ino} ${readFileSync(path, 'utf8')}` : readdirSync(path).join()
  }

  #filesIn(folder: string) {
    const path = join(this.#place.folder, folder)
    const names = this.#isFree(folder) && existsSync(path) ? readdirSync(path).sort() : []
    return names.map((name) => `${folder}/${name}`)
  }

  /** A folder, a cache, or a record of any kind or its copy, but never both of those. */
  #lock() {
    const { name } = this.#pick(this.#storage.records.all).kind
    const file = this.#pick([
      this.#pick(['games', 'saves', 'scores.json', ...this.#filesIn('cache')]),
      ...this.#filesIn(name).slice(-2),
    ])
    const twin = file.endsWith('.bak') ? file.slice(0, -4) : `${file}.bak`
    if (!this.#isFree(file) || !this.#isFree(twin) || !existsSync(join(this.#place.folder, file)))
      return
    this.#whenLocked.set(file, this.#identity(file))
    this.#place.lock(file)
  }

  #unlock() {
    this.#place.unlock()
    for (const [file, identity] of this.#whenLocked)
      expect(this.#identity(file), file).toBe(identity)
    this.#whenLocked.clear()
  }

  /** How long it has lain there is judged by the file's own time, which no fake clock moves. */
  #halfAGame() {
    const game = this.#newGame()
    const [file, text] = [`games/${game.id}.gemfall`, replayText(game)]
    if (!this.#isFree(file) || !this.#isClockTrue) return
    const cut = this.#rng.below(text.length - 2)
    this.#write(file, text.slice(0, cut))
    this.#arriving.set(file, { rest: text.slice(cut), game })
  }

  #theRest() {
    for (const [file, { rest, game }] of this.#arriving) {
      if (!this.#isFree(file)) continue
      appendFileSync(join(this.#place.folder, file), rest)
      this.#arriving.delete(file)
      this.owed.finish(game)
    }
  }

  /** Over the file of the game that is being played, or beside it. */
  async #theirSave() {
    // A file that is overwritten twice before anyone looks is not ours to keep.
    await settle(this.#storage)
    const game = this.#theirs()
    const ours = this.#filesIn('saves').filter(
      (each) => each.startsWith(`saves/${game.id}.`) && each.endsWith('.json'),
    )
    const isOver = ours.length === 1 && this.#place.locked.size === 0 && this.#rng.below(2)
    const [file, text] = [
      isOver ? ours[0]! : `saves/${game.id}.${++this.#count}.json`,
      saveText(game),
    ]
    if (!this.#isFree(file)) return
    if (this.#isClockTrue && this.#rng.below(2)) {
      this.#write(file, text.slice(0, 50))
      await this.#play()
    }
    this.#write(file, text)
    this.owed.save(game, this.#player)
  }

  #theirEnding() {
    const last = this.#last
    const game = last && this.#rng.below(2) ? playOn(last, this.#rng.below(9)) : this.#theirs()
    if (!this.#isFree('games')) return
    const own = `games/${game.id}.gemfall`
    const taken =
      existsSync(join(this.#place.folder, own)) || this.#storage.records.games.get(game.id)
    this.#write(taken ? `games/${game.id} (${++this.#count}).gemfall` : own, replayText(game))
    this.owed.finish(game)
  }

  async #backUp() {
    const made = await makeBackup(this.#storage)
    if (!made.ok) return expect(this.#isFree('games')).toBe(false)
    this.#backups.push(made.value.text)
    if (made.value.missing.length > 0) return
    const { storage } = await startApp()
    await restore(storage, made.value.text)
    await this.owed.expectIn(storage)
  }

  async #restore() {
    this.#playing = null
    if (this.#backups.length > 0) await restore(this.#storage, this.#pick(this.#backups))
  }

  async #theirBackup() {
    const { storage, calls } = await startApp()
    const [ended, save] = [this.#theirs(), this.#theirs()]
    await calls.finishGame(ended)
    await calls.saveGame(save)
    this.#playing = null
    const restored = await restore(this.#storage, (await backupOf(storage)).text)
    if (!restored.ok || restored.value.stopped) return
    this.owed.finish(ended)
    this.owed.save(save, this.#player)
  }

  async #listed() {
    return (await this.#calls.deletions()).map(({ id }) => id)
  }

  /** Whether it was done is read from the list of deletions. All else must then agree with that. */
  async #hide(work: () => Promise<unknown>, records: { hiddenBy?: string | undefined }[]) {
    const before = await this.#listed()
    await this.#perhapsKilled(work)
    const made = (await this.#listed()).find((id) => !before.includes(id))
    for (const record of records) record.hiddenBy ??= made
    await this.check()
  }

  async #delete() {
    await this.#calm()
    const game = await this.#anyGame()
    if (game) await this.#hide(() => this.#calls.deleteGame(game.id), [game.owed])
  }

  async #reset() {
    await this.#calm()
    for (const game of await gamesIn(this.#storage)) {
      const [owner, against] = ownersOf(game)
      if (!this.owed.games.has(game.play)) this.owed.games.set(game.play, { owner, against })
    }
    const theirs = this.owed.results.filter(
      ({ owner, against }) => owner === this.#player && !against,
    )
    await this.#hide(() => this.#calls.resetPlayer(this.#player), theirs)
  }

  async #removeAndPutBack() {
    await this.#calm()
    const theirs = async () =>
      (await this.#calls.history()).filter((game) => ownersOf(game).includes(this.#player))
    const duels = (await theirs()).filter(({ versus }) => versus)
    await this.#perhapsKilled(() => this.#calls.removePlayer(this.#player))
    const removal = (await this.#calls.deletions()).find(({ isPlayer }) => isPlayer)
    if (removal) {
      expect(await theirs()).toEqual(duels)
      expect(await this.#ownLevel()).toBeUndefined()
      await this.#calls.putBack(removal.id)
    }
    await this.check()
  }

  async #putBack() {
    await this.#calm()
    const [id] = await this.#listed()
    if (!id) return
    await this.#perhapsKilled(() => this.#calls.putBack(id))
    if (!(await this.#listed()).includes(id))
      for (const record of this.owed.hideable)
        if (record.hiddenBy === id) record.hiddenBy = undefined
    await this.check()
  }

  async #erase() {
    await this.#calm()
    const id = (await this.#listed()).at(-1)
    if (!id) return
    await this.#perhapsKilled(() => this.#calls.erase(id))
    await this.check()
    expect(await this.#calls.erase(id)).toBe(true)
    this.owed.erase(id)
    // An older backup is meant to bring back what was erased.
    this.#backups.length = 0
  }
}

test.runIf(CAN_LOCK).each(Array.from({ length: RUNS }, (_, seed) => seed))(
  'among kills, locks, a wild clock and a second machine, nothing is lost, doubled or another’s: seed %d',
  { timeout: 60_000 },
  async (seed) => {
    const world = new World(seed, await lockableFolder())
    await world.begin(seed % 2 === 1)
    const story: string[] = []
    try {
      while (story.length < STEPS) {
        story.push(world.nextStep())
        await world.take(story.at(-1)!)
      }
      await world.check()
    } catch (cause) {
      throw new Error(`After ${story.join(' ')}`, { cause })
    }
    const alarms = world.told.filter(({ kind }) => kind === 'recovered' || kind === 'replaced')
    expect(alarms, story.join(' ')).toEqual([])
  },
)
