import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, statSync, watch } from 'node:fs'
import { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { script } from '../setup/commands.mjs'
import { desktopCommand } from '../setup/desktop.mjs'
import { hasDisplay } from '../../electron/cli/runtime.mjs'
import { inRoot } from '../project.mjs'
import { setUp } from '../setup/setup.mjs'
import { isSource, SOURCE_FOLDERS } from '../setup/sources.mjs'

/** Long enough for an editor, or git, to finish writing a batch of files. */
const SETTLE_MS = 100

/**
 * Opens the game with a DevTools pipe, so that the app needs no code of its own for reloading.
 * @param {string[]} args
 */
async function open(args) {
  const [program, line, options] = await desktopCommand(['--remote-debugging-pipe', ...args])
  const child = spawn(program, line, { ...options, stdio: ['ignore', 1, 2, 'pipe', 'pipe'] })
  const [, , , commands, replies] = child.stdio
  if (!(commands instanceof Writable && replies instanceof Readable)) throw new Error('No pipe.')
  const send = (/** @type {object} */ message) =>
    commands.write(`${JSON.stringify({ id: 1, ...message })}\0`)

  let sessionId = ''
  replies.on('data', (data) => {
    sessionId = /attachedToTarget".*?"sessionId":"(\w+)"/.exec(String(data))?.[1] ?? sessionId
  })
  send({
    method: 'Target.setAutoAttach',
    params: {
      autoAttach: true,
      waitForDebuggerOnStart: false,
      flatten: true,
      filter: [{ type: 'page' }],
    },
  })

  // The pipe breaks when the game quits, which is handled as that.
  for (const pipe of [commands, replies]) pipe.on('error', () => {})
  const quit = () => process.exit(child.exitCode ?? 1)
  const kill = () => void child.kill()
  child.once('exit', quit)
  process.once('exit', kill)
  return {
    reload: () => send({ sessionId, method: 'Page.reload', params: { ignoreCache: true } }),
    async close() {
      child.off('exit', quit)
      process.off('exit', kill)
      kill()
      await once(child, 'exit')
    },
  }
}

/**
 * One watcher to a folder: on Linux, Node's recursive one loses a file that an editor replaces.
 * @param {(sourceFolder: string) => void} onChange
 */
function watchSources(onChange) {
  return SOURCE_FOLDERS.flatMap((top) =>
    ['', ...readdirSync(inRoot(top), { recursive: true, encoding: 'utf8' })]
      .filter((path) => isSource(path) && statSync(inRoot(top, path)).isDirectory())
      .map((path) =>
        watch(inRoot(top, path), (_event, file) => {
          if (file && isSource(file)) onChange(top)
        }),
      ),
  )
}

await script(async (args) => {
  if (!hasDisplay()) throw new Error('There is no display for a window: DISPLAY is not set.')
  await setUp()
  const { bundle } = await import('../bundle/bundle.mjs')
  process.once('SIGTERM', () => process.exit(0))
  let game = await open(args)

  /** @type {Set<string>} */
  const changed = new Set()
  const news = new EventTarget()
  const onChange = (/** @type {string} */ folder) => {
    changed.add(folder)
    news.dispatchEvent(new Event('change'))
  }
  let watchers = watchSources(onChange)
  console.error('Watching for changes. Close the window to stop.')

  let failed = false
  for (;;) {
    if (changed.size === 0) await once(news, 'change')
    await sleep(SETTLE_MS)
    const pageOnly = !failed && [...changed].every((folder) => folder === 'renderer')
    changed.clear()
    // Afresh each time, to take in folders that have come or gone.
    for (const watcher of watchers) watcher.close()
    watchers = watchSources(onChange)
    try {
      await bundle(pageOnly ? ['renderer'] : [])
      failed = false
    } catch (error) {
      console.error(error instanceof Error ? error.message : error)
      failed = true
      continue
    }
    console.error(pageOnly ? 'Reloading the page.' : 'Restarting the game.')
    if (pageOnly) {
      game.reload()
    } else {
      await game.close()
      game = await open(args)
    }
  }
})
