import { createHash } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { gameCode } from 'gemfall-core/internal/formats'
import type { Deal } from 'gemfall-core/internal/game'
import type { Disk } from './disk.ts'

const FOLDER = 'seen'

function markFor(deal: Deal): string {
  const board = (): string => createHash('sha256').update(String(deal.board)).digest('hex')
  return `${FOLDER}/${gameCode(deal) ?? board()}`
}

/** An empty file for each deal met: nothing in it can be damaged, and two programs cannot clash. */
export class SeenDeals {
  readonly #disk: Disk
  readonly #met = new Set<string>()

  constructor(disk: Disk) {
    this.#disk = disk
  }

  has(deal: Deal): boolean {
    return this.#met.has(markFor(deal)) || this.#disk.has(markFor(deal))
  }

  /** Notes the deal, and gives whether it had been met before. */
  async meet(deal: Deal): Promise<boolean> {
    const [disk, mark] = [this.#disk, markFor(deal)]
    if (this.has(deal)) return true
    this.#met.add(mark)
    await disk.writer.write(mark, async () => {
      await mkdir(disk.path(FOLDER), { recursive: true })
      await writeFile(disk.path(mark), '')
    })
    return false
  }
}
