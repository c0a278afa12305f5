import { t } from './text.ts'

const MAX_NAMED = 3

/** The first few, and how many more there are. */
export function fewFiles(files: readonly string[]): readonly string[] {
  if (files.length <= MAX_NAMED) return files
  return [...files.slice(0, MAX_NAMED), t().notices.more(files.length - MAX_NAMED)]
}
