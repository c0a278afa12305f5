import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { hasDisplay } from '../../electron/cli/runtime.mjs'

/** @import { ChildProcess } from 'node:child_process' */

/**
 * Starts a virtual screen with a window manager, which focus, minimise and fullscreen need.
 * Linux only. `name` is the value for DISPLAY.
 * @returns {Promise<{ name: string, stop: () => Promise<void> }>}
 */
export async function startDisplay() {
  /** @type {ChildProcess[]} */
  const children = []
  const kill = () => children.forEach((child) => child.kill())
  process.once('exit', kill)

  async function stop() {
    process.off('exit', kill)
    const running = children.filter(
      (child) => child.pid && child.exitCode === null && child.signalCode === null,
    )
    kill()
    await Promise.all(running.map((child) => once(child, 'exit')))
  }

  /**
   * Resolves with the first thing that the program prints, which is its sign of being ready.
   * @param {string} program
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} env
   * @returns {Promise<string>}
   */
  function start(program, args, env) {
    const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] })
    children.push(child)
    let complaints = ''
    child.stderr.on('data', (data) => (complaints += String(data)))
    return new Promise((resolve, reject) => {
      let printed = ''
      child.stdout.on('data', (data) => {
        printed += String(data)
        const last = /(\S+)\n$/.exec(printed)?.[1]
        if (last && /^(\d+|ready)$/.test(last)) resolve(last)
      })
      child.once('error', (error) =>
        reject(new Error(`${program} did not start: ${error.message}`)),
      )
      child.once('exit', () => reject(new Error(`${program} stopped: ${complaints.trim()}`)))
    })
  }

  try {
    const screen = ['-displayfd', '1', '-screen', '0', '2560x1600x24', '-nolisten', 'tcp']
    const name = `:${await start('Xvfb', screen, process.env)}`
    const manager = ['--sm-disable', '--startup', 'echo ready']
    await start('openbox', manager, { ...process.env, DISPLAY: name })
    return { name, stop }
  } catch (error) {
    await stop()
    throw error
  }
}

/**
 * Runs `work` with a display: the user's, or else a virtual one for as long as it takes.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withDisplay(work) {
  if (hasDisplay()) return work()
  const display = await startDisplay()
  process.env.DISPLAY = display.name
  try {
    return await work()
  } finally {
    delete process.env.DISPLAY
    await display.stop()
  }
}
