import { spawn } from 'node:child_process'
import { constants } from 'node:os'
import { root } from './project.mjs'

/** @import { SpawnOptions } from 'node:child_process' */

/**
 * Runs a program on this terminal and resolves with its exit status.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run(program, args, options) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options })
  // Outliving the child lets the caller tidy up, and leaves no orphan when only we are signalled.
  const forward = (/** @type {NodeJS.Signals} */ signal) => void child.kill(signal)
  process.on('SIGINT', forward).on('SIGTERM', forward)
  return new Promise((resolve, reject) => {
    child.once('error', reject)
    child.once('close', (status, signal) => {
      process.off('SIGINT', forward).off('SIGTERM', forward)
      resolve(signal ? 128 + constants.signals[signal] : (status ?? 1))
    })
  })
}

/**
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function node(args, options) {
  return run(process.execPath, args, options)
}

/**
 * Runs a script's body, which gives the exit status. A failure is one message, not a stack trace.
 * @param {(args: string[]) => Promise<number>} body
 * @returns {Promise<void>}
 */
export async function script(body) {
  try {
    process.exitCode = await body(process.argv.slice(2))
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exitCode = 1
  }
}
