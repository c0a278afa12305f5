import { type Game, type SlotId, slotOf } from 'gemfall-core/internal/game'
import type { Disk } from './disk.ts'
import type { GameFiles } from './game-files.ts'
import { type FileKind, GuardedFile } from './guarded-file.ts'
import type { OtherSaves } from './other-saves.ts'
import { continues } from './same-game.ts'
import { SAVE, SAVES_FOLDER, supersedes } from './save-file.ts'

/**
 * The game that Continue offers for one mode, or for levels. A game leaves it only by the player's word or by being
 * played on or finished: any other that loses its place goes to the other saves.
 */
export class SaveSlot {
  readonly #disk: Disk
  readonly #others: OtherSaves
  readonly #finished: GameFiles
  readonly #main: GuardedFile<Game>
  /** Takes the game while the mode's own file must be left alone. */
  readonly #spare: GuardedFile<Game>
  /** What each file held when it was last taken into account. */
  readonly #met = new Map<GuardedFile<Game>, Game | null>()
  #game: Game | null = null
  /** The window `saved` it in this run, was `shown` it, or has not seen it. */
  #known: 'saved' | 'shown' | null = null
  #unwritten = false
  #copyChecked = false

  constructor(disk: Disk, id: SlotId, others: OtherSaves, finished: GameFiles) {
    const kind: FileKind<Game> = {
      ...SAVE,
      read(fields) {
        const reading = SAVE.read(fields)
        const astray = reading.value && slotOf(reading.value.replay.deal) !== id
        return astray ? { state: 'damaged', value: null } : reading
      },
    }
    this.#disk = disk
    this.#others = others
    this.#finished = finished
    this.#main = new GuardedFile(disk, `${SAVES_FOLDER}/${id}.json`, kind)
    this.#spare = new GuardedFile(disk, `${SAVES_FOLDER}/${id}.spare.json`, kind)
  }

  /** Catches up with the disk. */
  look(): Game | null {
    if (this.#catchUp()) void this.#store()
    return this.#game && !this.#finished.endingOf(this.#game) ? this.#game : null
  }

  /** The same, for the window, which may then play on or discard what it was shown. */
  show(): Game | null {
    const game = this.look()
    this.#known ??= 'shown'
    return game
  }

  save(game: Game): Promise<boolean> {
    // A game in play keeps its place against whatever has arrived.
    this.#unwritten ||= this.#known === 'saved'
    this.#catchUp()
    const before = this.#game
    const expected = this.#known === 'saved' || (this.#known === 'shown' && before?.id === game.id)
    if (before && !expected && !supersedes(game, before)) this.#setAside(before)
    return this.#put(game, 'saved')
  }

  /** Puts a game here by the player's choice. The one that it displaces joins the other saves. */
  swapIn(game: Game): Promise<boolean> {
    const before = this.look()
    if (before && !supersedes(game, before)) this.#others.add(before)
    return this.#put(game, null)
  }

  /** Makes room for another player's game. */
  async putAside(): Promise<void> {
    const game = this.look()
    if (!game) return
    this.#others.add(game)
    await this.#put(null, null)
  }

  /** A game that the window has not seen stays. */
  async discard(): Promise<void> {
    this.look()
    if (this.#game && this.#known) await this.#put(null, null)
  }

  /** For a game that has ended. What it gives drops the save, unless that has been played on since. */
  willDrop(id: string): () => void {
    const last = this.#known && this.#game?.id === id ? this.#game : null
    return () => {
      this.look()
      const game = this.#game
      // Another game's ending may reach the disk before this save's own does.
      const spent =
        game && ((last && supersedes(last, game)) || this.#finished.endingOf(game) === 'stored')
      if (spent) void this.#put(null, null)
    }
  }

  #put(game: Game | null, known: 'saved' | null): Promise<boolean> {
    this.#replace(game, known)
    this.#unwritten = true
    return this.#store()
  }

  #replace(game: Game | null, known: 'saved' | null): void {
    const before = this.#game
    // Until its ending is on the disk, the save is all that would outlive this run.
    if (before && this.#finished.endingOf(before) === 'held') this.#others.add(before)
    this.#game = game
    this.#known = known
  }

  #setAside(game: Game): void {
    if (this.#finished.endingOf(game)) return
    const count = this.#others.games.size
    this.#others.add(game)
    if (this.#others.games.size === count) return
    this.#disk.notices.say({ kind: 'save-kept', mode: slotOf(game.replay.deal) })
  }

  /** Gives whether anything must be written because of what was found. */
  #catchUp(): boolean {
    const [main, spare] = [this.#main, this.#spare]
    let differs = false
    for (const file of [main, spare]) {
      file.look()
      const [was, found] = [this.#met.get(file) ?? null, file.isHeld ? null : file.value]
      this.#met.set(file, found)
      if (found === was) continue
      const before = this.#game
      // The spare's game was played here while the other could not be seen.
      if (found) this.#meet(found, this.#unwritten || (file === main && !!this.#met.get(spare)))
      else if (before && before === was && !file.isHeld && !this.#unwritten) {
        this.#setAside(before)
        this.#replace(null, null)
      }
      differs ||= before !== null
    }
    if (this.#rescueCopy()) differs = true
    const spareIsDue = !main.isHeld && !!this.#met.get(spare)
    return differs || spareIsDue || main.isDamaged || spare.isDamaged
  }

  /** A game that was overwritten while the app was closed is still in the file's copy. */
  #rescueCopy(): boolean {
    if (this.#copyChecked || this.#main.isHeld) return false
    this.#copyChecked = true
    const [game, copy] = [this.#main.value, this.#main.strayCopy()]
    if (!game || !copy || continues(game, copy) || continues(copy, game)) return false
    this.#setAside(copy)
    return true
  }

  #meet(found: Game, oursStays: boolean): void {
    const ours = this.#game
    // Writing the same game back would have two machines answer each other for ever.
    if (ours && !this.#unwritten && supersedes(ours, found) && supersedes(found, ours)) {
      this.#game = found
      return
    }
    if (ours && (supersedes(ours, found) || this.#finished.endingOf(found))) return
    const clash = ours && !supersedes(found, ours) && !this.#finished.endingOf(ours)
    if (clash && oursStays) return this.#setAside(found)
    if (clash) this.#setAside(ours)
    this.#replace(found, null)
  }

  #store(): Promise<boolean> {
    return this.#disk.writer.write(this.#main.file, async () => {
      const [main, spare] = [this.#main, this.#spare]
      this.#catchUp()
      const game = this.#game
      // What loses its place must be safe before its file is overwritten.
      await this.#others.write()
      await this.#write(main.isHeld ? spare : main, game)
      if (!main.isHeld && !spare.isHeld) await this.#write(spare, null)
      if (this.#game !== game) return
      this.#unwritten = false
      if (game) this.#others.removeBehind(game)
    })
  }

  async #write(file: GuardedFile<Game>, game: Game | null): Promise<void> {
    if (this.#met.get(file) !== game || file.isDamaged) {
      await file.write(game, () => this.#met.set(file, game))
    } else if (game) {
      // The file came from elsewhere, so its copy may still hold the game that it displaced.
      await file.writeCopy(game)
    }
  }
}
