import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CALL_CHANNEL, DROP_CHANNEL, SIGNAL_CHANNEL } from '../shared/channels.ts'
import type { Bridge, Signals } from '../shared/contract.ts'

type Ask = (name: string, args: unknown[]) => Promise<string | string[] | undefined>

/** The page's own, which main's types do not know. */
declare const scheduler: { postTask(task: () => unknown): Promise<unknown> }

const ask: Ask = (name, args) => ipcRenderer.invoke(CALL_CHANNEL, name, args)

const on: Bridge['on'] = (name, listener) => {
  ipcRenderer.on(`${SIGNAL_CHANNEL}:${name}`, (_event, payload: Signals[typeof name]) =>
    listener(payload),
  )
}

/** The path comes from the system, so the page can name only a file that the player gave it. */
const handOver: Bridge['handOver'] = (file) => {
  const path = webUtils.getPathForFile(file)
  if (path) ipcRenderer.send(DROP_CHANNEL, path)
  return path !== ''
}

/**
 * This runs in the page, so it can use only its arguments. Answers arrive as JSON text, because
 * copying a long history from world to world as objects takes several times as long.
 */
function install(askMain: Ask, listen: Bridge['on'], hand: Bridge['handOver']): void {
  const call = async (name: string, ...args: unknown[]): Promise<unknown> => {
    const answer = await askMain(name, args)
    if (!Array.isArray(answer)) return answer === undefined ? undefined : JSON.parse(answer)
    const items: unknown[] = []
    // Unlike a timer, such a task is not slowed while the window is hidden.
    for (const piece of answer)
      await scheduler.postTask(() => items.push(...(JSON.parse(piece) as unknown[])))
    return items
  }
  const bridge = Object.freeze({ call, on: listen, handOver: hand })
  Object.defineProperty(globalThis, 'gemfall', { value: bridge })
}

contextBridge.executeInMainWorld({ func: install, args: [ask, on, handOver] })
