import type { LevelDraft } from '../formats/level-file/index.ts'
import { MAX_NAME_LENGTH, characters, cleanName } from '../game/name.ts'

/** The name, or with the first number after it that makes it none of those taken. */
export function unusedName(wanted: string, taken: readonly string[]): string {
  const used = new Set(taken)
  let name = cleanName(wanted)
  const stem = characters(name.replace(/ \d{1,3}$/, ''))
  for (let number = 2; used.has(name); number++) {
    const room = MAX_NAME_LENGTH - ` ${number}`.length
    name = cleanName(`${stem.slice(0, room).join('').trimEnd()} ${number}`)
  }
  return name
}

/** It plays the same, but has no place in the journey or the calendar, and a name that is not taken. */
export function copyOfLevel(
  { level: { rows, stars }, moves, colours, goals }: LevelDraft,
  name: string,
  taken: readonly string[],
): LevelDraft {
  const level = { name: unusedName(name, taken), rows, ...(stars && { stars }) }
  return { level, moves, colours, goals }
}
