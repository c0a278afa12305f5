// Part of `npm run lint`: no import runs upwards, and no cycle joins files or folders.
import { readdirSync, readFileSync } from 'node:fs'
import { script } from '../setup/commands.mjs'
import { faultsIn } from './floor-rules.mjs'
import { inRoot } from '../project.mjs'
import { isSource, SOURCE_FOLDERS } from '../setup/sources.mjs'

await script(async () => {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file.replaceAll('\\', '/')}`,
    ),
  ).filter((file) => /\.(tsx?|mjs)$/.test(file) && isSource(file))
  const faults = faultsIn(new Map(files.map((file) => [file, readFileSync(inRoot(file), 'utf8')])))
  for (const fault of faults) console.error(fault)
  return faults.length > 0 ? 1 : 0
})
