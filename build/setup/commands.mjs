import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { dirname, join } from 'node:path'
import { root } from '../project.mjs'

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
 * Runs a program with its output held back, so that several can run side by side.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<{ status: number, output: string }>}
 */
export function capture(program, args, options) {
  const child = spawn(program, args, { cwd: root, ...options, stdio: ['ignore', 'pipe', 'pipe'] })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += String(text)))
  }
  return new Promise((resolve) => {
    child.once('error', (error) => resolve({ status: 127, output: error.message }))
    child.once('close', (status) => resolve({ status: status ?? 1, output }))
  })
}

/**
 * How to call npm without a shell, which its launcher on Windows would need.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npmCommand(args) {
  const caller = process.env.npm_execpath
  const besideNode = join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js')
  if (caller?.endsWith('npm-cli.js')) return [process.execPath, [caller, ...args]]
  return existsSync(besideNode) ? [process.execPath, [besideNode, ...args]] : ['npm', args]
}

/**
 * Runs a script's body, which gives the exit status. A failure is one message, not a stack trace.
 * @param {(args: string[]) => Promise<number>} body
 * @returns {Promise<void>}
 */
export async function script(body) {
  const status = await body(process.argv.slice(2)).catch((/** @type {unknown} */ error) => {
    console.error(error instanceof Error ? error.message : error)
    return 1
  })
  // Set last of all: a library of electron-builder's tidies up and then calls process.exit(0).
  process.once('exit', (code) => (process.exitCode = status || code))
}
