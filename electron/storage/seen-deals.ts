import { appendFile } from 'node:fs/promises'
import * as v from 'valibot'
import { codesOfSeed, gameCode, readGameCode } from 'gemfall-core/internal/formats'
import { type Deal, sameBoardKey } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import type { Disk } from './disk.ts'
import { digest } from './json.ts'
import { inSlices } from './slices.ts'
import { makeFolder } from './write-file.ts'

const FOLDER = 'seen'

/** A game code, or a digest for a deal that has none. */
export const MarkSchema = v.pipe(v.string(), v.regex(/^([0-9A-Z][0-9A-Z-]{9,39}|[0-9a-f]{64})$/))

function markFor(deal: Deal): string {
  return gameCode(deal) ?? digest(deal.board ? String(deal.board) : sameBoardKey(deal))
}

function hasBoard(codes: readonly string[], deal: Deal): boolean {
  const key = sameBoardKey(deal)
  return codes.filter(codesOfSeed(deal.seed)).some((code) => {
    const read = readGameCode(code)
    return read.ok && sameBoardKey(read.value) === key
  })
}

/** An empty file for each deal met: nothing in it can be damaged, and two programs cannot clash. */
export class SeenDeals {
  readonly #disk: Disk
  readonly #marks = new Set<string>()

  constructor(disk: Disk) {
    this.#disk = disk
  }

  async marks(): Promise<string[]> {
    for (const name of (await this.#disk.list(FOLDER)) ?? []) {
      if (!this.#marks.has(name) && v.is(MarkSchema, name)) this.#marks.add(name)
    }
    return [...this.#marks]
  }

  /** Whether this deal's board has been met, under any options. */
  async has(deal: Deal): Promise<boolean> {
    const marks = [...this.#marks, ...((await this.#disk.list(FOLDER)) ?? [])]
    const byDigest = [markFor(deal), digest(sameBoardKey(deal))].some((mark) =>
      marks.includes(mark),
    )
    return byDigest || hasBoard(marks, deal)
  }

  /** Whether one of these games began on this deal's board. */
  isAmong(games: readonly Summary[], deal: Deal): boolean {
    return hasBoard(
      games.map(({ code }) => code ?? ''),
      deal,
    )
  }

  /** Notes the deal, and gives whether it had been met before. */
  async meet(deal: Deal): Promise<boolean> {
    const seen = await this.has(deal)
    await this.add([markFor(deal)])
    return seen
  }

  async add(marks: readonly string[]): Promise<void> {
    const disk = this.#disk
    await inSlices(marks, async (mark) => {
      const file = `${FOLDER}/${mark}`
      this.#marks.add(mark)
      if (disk.stat(file).ok) return
      await disk.writer.write(file, async () => {
        await makeFolder(disk.path(FOLDER))
        await appendFile(disk.path(file), '')
      })
    })
  }
}
