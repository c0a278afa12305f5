import { t } from './text.ts'

const MAX_NAMED = 3

/** The first few, and how many more there are. Several games are counted: their ids say nothing. */
export function fewFiles(files: readonly string[]): readonly string[] {
  const { data, notices } = t()
  const others = files.filter((file) => !file.endsWith('.gemfall'))
  const games = files.length - others.length
  const named = games > 1 ? [data.games(games), ...others] : files
  if (named.length <= MAX_NAMED) return named
  return [...named.slice(0, MAX_NAMED), notices.more(named.length - MAX_NAMED)]
}
