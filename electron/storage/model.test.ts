import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { Rng } from 'gemfall-core/internal/base'
import { type Game, changeBetween, newDeal } from 'gemfall-core/internal/game'
import type { Notice } from '../shared/contract.ts'
import type { AppStorage } from './app-storage.ts'
import { makeBackup } from './backup.ts'
import { movesOf } from './same-game.ts'
import { playOn, playedGame, replayText, saveText } from './testing/games.ts'
import { CAN_LOCK, lockableFolder } from './testing/locks.ts'
import { backupOf, loadGame, newFolder, restore, startApp } from './testing/open.ts'

const RUNS = Math.ceil(Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) / 10)
const STEPS = 50
const SAVE = 'saves/gemmatch.json'
const LOCKABLE = ['games', 'saves', 'settings.json', 'history.jsonl', 'analyses.jsonl', SAVE]

/** Names a game by what was played, whatever id it is stored under. */
const playOf = (game: Game) => `${game.replay.deal.seed}: ${movesOf(game)}`

/** One player's machine, in a folder that others lock and write to, and what it owes the player. */
class World {
  /** Finished games that were shown as stored, or that arrived. */
  readonly finished = new Map<string, Game>()
  /** Unfinished ones likewise. A game that goes on from one makes it good. */
  readonly saved = new Set<string>()
  readonly told: Notice[] = []
  readonly #rng: Rng
  readonly #place: Awaited<ReturnType<typeof lockableFolder>>
  readonly #whenLocked = new Map<string, string>()
  readonly #arriving = new Map<string, string>()
  readonly #backups: string[] = []
  #storage!: AppStorage
  #playing: Game | null = null
  #games = 0

  constructor(seed: number, place: Awaited<ReturnType<typeof lockableFolder>>) {
    this.#rng = new Rng(seed)
    this.#place = place
  }

  readonly steps: Record<string, [weight: number, step: () => unknown]> = {
    play: [8, () => this.#play()],
    playOn: [3, () => this.#play().then(() => this.#play())],
    finish: [4, () => this.#finish()],
    discard: [1, () => this.#discard()],
    restart: [2, () => this.start()],
    wait: [2, () => this.#wait()],
    set: [1, () => this.#storage.changeSettings({ musicVolume: this.#rng.below(100) })],
    lock: [3, () => this.#lock()],
    unlock: [2, () => this.#unlock()],
    halfAGame: [1, () => this.#halfAGame()],
    theRest: [1, () => this.#theRest()],
    theirSave: [2, () => this.#theirSave()],
    theirEnding: [2, () => this.#theirEnding()],
    backUp: [1, () => this.#backUp()],
    restore: [1, () => this.#restore()],
    theirBackup: [1, () => this.#theirBackup()],
    delete: [1, () => this.#delete()],
  }

  async start() {
    // After its last flush the old run tries nothing again.
    await this.#wait()
    if (this.#storage) this.#storage.disk.writer.flush = async () => {}
    const { storage, notices } = await startApp(this.#place.folder)
    this.told.push(...notices)
    storage.disk.notices.listen((notice) => this.told.push(notice))
    this.#storage = storage
    this.#playing = null
  }

  async step(): Promise<string> {
    const names = Object.entries(this.steps).flatMap(([name, [weight]]) => Array(weight).fill(name))
    const name = this.#pick(names)
    await this.steps[name]![1]()
    await this.#storage.flush()
    return name
  }

  /** Ends every trouble, and gives what a new start then finds. */
  async end() {
    this.#unlock()
    this.#theRest()
    await this.#wait()
    await this.start()
    const storage = this.#storage
    await storage.scores.newestFirst()
    const finished = storage.history.all.map(({ id }) => loadGame(storage, id))
    const saves = [...storage.saves.all(), ...(await storage.saves.others())]
    return {
      finished: finished.flatMap((loaded) => (loaded.ok ? playOf(loaded.value) : [])),
      saved: saves.map(({ game }) => playOf(game)),
      missing: (await backupOf(storage)).missing,
    }
  }

  #pick<T>(items: readonly T[]): T {
    return items[this.#rng.below(items.length)]!
  }

  #isFree(file: string) {
    return !this.#place.locked.has(file) && !this.#place.locked.has(dirname(file))
  }

  #write(file: string, text: string) {
    mkdirSync(join(this.#place.folder, dirname(file)), { recursive: true })
    writeFileSync(join(this.#place.folder, file), text)
  }

  #newGame() {
    const number = ++this.#games
    return playedGame(number, { deal: newDeal('gemmatch', number, { seconds: null }), moves: 1 })
  }

  /** Another machine's game: a new one, or ours played on in its own way. */
  #theirs() {
    const ours = this.#playing
    return ours && this.#rng.below(2) ? playOn(ours, this.#rng.below(9)) : this.#newGame()
  }

  async #wait() {
    await this.#storage?.lookAgain()
    await this.#storage?.flush()
  }

  async #play() {
    const sent = this.#playing
    const from = sent ?? this.#storage.saves.all()[0]?.game
    this.#playing = from ? playOn(from, this.#rng.below(9)) : this.#newGame()
    const [{ saves }, change] = [this.#storage, sent && changeBetween(sent, this.#playing)]
    if (!change || !(await saves.saveChange(sent.id, change))) await saves.save(this.#playing)
    if (this.#isFree('saves')) this.saved.add(playOf(this.#playing))
    else expect(this.#storage.disk.notices.hindered('unreadable')).not.toEqual([])
  }

  async #finish() {
    const game = this.#playing
    this.#playing = null
    if (game && (await this.#storage.finishGame(game)).stored) this.finished.set(playOf(game), game)
  }

  async #discard() {
    const [shown] = this.#storage.saves.all()
    this.#playing = null
    if (!shown) return
    await this.#storage.saves.discard('gemmatch')
    for (const play of this.saved) if (playOf(shown.game).startsWith(play)) this.saved.delete(play)
  }

  /** What a locked file was: it must be the very same file when it is unlocked. */
  #identity(file: string) {
    const path = join(this.#place.folder, file)
    const stats = statSync(path)
    return stats.isFile() ? `${stats.ino} ${readFileSync(path, 'utf8')}` : readdirSync(path).join()
  }

  #lock() {
    const games = [...this.finished.values()].map(({ id }) => `games/${id}.gemfall`)
    const file = this.#pick([...LOCKABLE, `${SAVE}.bak`, 'settings.json.bak', ...games.slice(-2)])
    if (!this.#isFree(file) || !existsSync(join(this.#place.folder, file))) return
    this.#whenLocked.set(file, this.#identity(file))
    this.#place.lock(file)
  }

  #unlock() {
    this.#place.unlock()
    for (const [file, identity] of this.#whenLocked)
      expect(this.#identity(file), file).toBe(identity)
    this.#whenLocked.clear()
  }

  #halfAGame() {
    const game = this.#newGame()
    const [file, text] = [`games/${game.id}.gemfall`, replayText(game)]
    if (!this.#isFree(file)) return
    const cut = this.#rng.below(text.length - 2)
    this.#write(file, text.slice(0, cut))
    this.#arriving.set(file, text.slice(cut))
    this.saved.add(playOf(game))
  }

  #theRest() {
    for (const [file, rest] of this.#arriving) {
      if (!this.#isFree(file)) continue
      appendFileSync(join(this.#place.folder, file), rest)
      this.#arriving.delete(file)
    }
  }

  async #theirSave() {
    // A file that is overwritten twice before anyone looks is not ours to keep.
    await this.#wait()
    if (!this.#isFree(SAVE)) return
    const game = this.#theirs()
    const text = saveText(game)
    if (this.#rng.below(2)) {
      this.#write(SAVE, text.slice(0, 50))
      await this.#play()
    }
    this.#write(SAVE, text)
    this.saved.add(playOf(game))
  }

  #theirEnding() {
    const last = [...this.finished.values()].at(-1)
    const game = last && this.#rng.below(2) ? playOn(last, this.#rng.below(9)) : this.#theirs()
    if (!this.#isFree('games')) return
    const own = `games/${game.id}.gemfall`
    const taken = existsSync(join(this.#place.folder, own)) || this.#storage.history.get(game.id)
    this.#write(taken ? `games/${game.id} (${++this.#games}).gemfall` : own, replayText(game))
    this.finished.set(playOf(game), game)
  }

  async #backUp() {
    const made = await makeBackup(this.#storage)
    if (!made.ok) return expect(this.#isFree('games')).toBe(false)
    this.#backups.push(made.value.text)
    if (made.value.missing.length > 0) return
    const { storage } = await startApp(newFolder())
    await restore(storage, made.value.text)
    const loaded = storage.history.all.map(({ id }) => loadGame(storage, id))
    const plays = loaded.map((game) => game.ok && playOf(game.value))
    expect(plays).toEqual(expect.arrayContaining([...this.finished.keys()]))
  }

  async #restore() {
    if (this.#backups.length === 0) return
    this.#playing = null
    const restored = await restore(this.#storage, this.#pick(this.#backups))
    for (const { other } of (restored.ok && restored.value.choices) || []) {
      if (this.#rng.below(2)) await this.#storage.saves.choose(other.key)
    }
  }

  async #theirBackup() {
    const { storage } = await startApp(newFolder())
    const [ended, save] = [this.#theirs(), this.#theirs()]
    await storage.finishGame(ended)
    await storage.saves.save(save)
    this.#playing = null
    const restored = await restore(this.#storage, (await backupOf(storage)).text)
    if (!restored.ok || restored.value.stopped || restored.value.unchecked) return
    this.finished.set(playOf(ended), ended)
    if (this.#isFree('saves')) this.saved.add(playOf(save))
  }

  async #delete() {
    const [deletion] = await this.#storage.deletions.list()
    const games = await this.#storage.scores.newestFirst()
    if (this.#place.locked.size > 0) return
    if (deletion && this.#rng.below(2)) await this.#storage.deletions.putBack(deletion.id)
    else if (games.length > 0) await this.#storage.deletions.delete([this.#pick(games).id])
  }
}

test.runIf(CAN_LOCK).each(Array.from({ length: RUNS }, (_, seed) => seed))(
  'among locks, half-arrived files and a second machine, no game is lost or doubled: seed %d',
  async (seed) => {
    const world = new World(seed, await lockableFolder())
    await world.start()
    const steps: string[] = []
    for (let step = 0; step < STEPS; step++) steps.push(await world.step())
    const { finished, saved, missing } = await world.end()
    const story = steps.join(' ')

    expect(finished, story).toEqual(expect.arrayContaining([...world.finished.keys()]))
    expect(finished, story).toEqual([...new Set(finished)])
    const all = [...finished, ...saved]
    const lost = [...world.saved].filter((play) => !all.some((kept) => kept.startsWith(play)))
    expect(lost, story).toEqual([])
    expect(missing, story).toEqual([])
    const alarms = world.told.filter(({ kind }) => kind === 'recovered' || kind === 'replaced')
    expect(alarms, story).toEqual([])
  },
)
