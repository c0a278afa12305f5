import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { vi } from 'vitest'
import { Disk } from '../files/disk.ts'

export type Snapshot = ReadonlyMap<string, string>

function* filesIn(folder: string, file: string): Generator<[string, string]> {
  const path = join(folder, file)
  try {
    if (statSync(path).isFile()) yield [file, readFileSync(path, 'utf8')]
    else for (const name of readdirSync(path).sort()) yield* filesIn(folder, join(file, name))
  } catch {
    // It is being renamed or removed at this very moment.
  }
}

/** Each state that a kill during `work` could leave: at every turn, and after each file that goes. */
export async function statesDuring(
  folder: string,
  work: () => Promise<unknown>,
): Promise<Snapshot[]> {
  const states = new Map<string, Snapshot>()
  const look = (): void => {
    const state = new Map(filesIn(folder, '.'))
    const sizes = [...state].map(([file, { length }]) =>
      file.includes('.tmp-') ? '' : file + length,
    )
    states.set(sizes.join(''), state)
  }
  const { removeNow } = Disk.prototype
  const spy = vi.spyOn(Disk.prototype, 'removeNow').mockImplementation(function (this: Disk, file) {
    removeNow.call(this, file)
    look()
  })
  look()
  let ended = false
  const working = work().finally(() => (ended = true))
  while (!ended) await nextTurn().then(look)
  spy.mockRestore()
  await working
  return [...states.values()]
}

export function layOut(folder: string, state: Snapshot): string {
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true })
  for (const [file, text] of state) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), text)
  }
  return folder
}
