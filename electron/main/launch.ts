import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import * as v from 'valibot'

const LaunchSchema = v.object({ words: v.array(v.string()), folder: v.string() })

/** The words of a command line that are not switches, and the folder that it was typed in. */
export type Launch = v.InferOutput<typeof LaunchSchema>

/** An AppImage's desktop entry asks for addresses, so a file may come as one. */
function asPath(word: string): string {
  try {
    return word.startsWith('file://') ? fileURLToPath(word) : word
  } catch {
    return word
  }
}

export function thisLaunch(): Launch {
  const words = process.argv.slice(1).filter((word) => word !== '' && !word.startsWith('-'))
  // Run as `electron FOLDER`, the first word is the app itself.
  return { words: words.slice(process.defaultApp ? 1 : 0).map(asPath), folder: process.cwd() }
}

/**
 * Electron 41 trims white space around zero bytes in what a second launch sends. The first instance
 * then gives no answer, and is killed as if it hung. So the launch travels as plain letters.
 */
const PackedLaunchSchema = v.pipe(
  v.object({ packed: v.string() }),
  v.transform(({ packed }) => Buffer.from(packed, 'base64').toString()),
  v.parseJson(),
  LaunchSchema,
)

function pack(launch: Launch): v.InferInput<typeof PackedLaunchSchema> {
  return { packed: Buffer.from(JSON.stringify(launch)).toString('base64') }
}

function canWriteIn(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`)
  try {
    mkdirSync(folder, { recursive: true })
    try {
      writeFileSync(probe, 'probe')
    } finally {
      rmSync(probe, { force: true })
    }
    return true
  } catch {
    return false
  }
}

/** Gives `false` if another instance has this data folder, and was handed the launch. */
export function claimInstance(launch: Launch, folder: string): boolean {
  // The lock is a file, so it is also refused where nothing can be written. Play must go on there.
  return app.requestSingleInstanceLock(pack(launch)) || !canWriteIn(folder)
}

/** Hears of second launches, and of files that macOS opens with the app. */
export function onLaterLaunch(listener: (launch: Launch) => void): void {
  // Chromium reorders the second command line, so it comes as data.
  app.on('second-instance', (_event, _argv, folder, data) => {
    const sent = v.safeParse(PackedLaunchSchema, data)
    listener(sent.success ? sent.output : { words: [], folder })
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    listener({ words: [path], folder: process.cwd() })
  })
}
