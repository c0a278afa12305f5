import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, inject, vi } from 'vitest'

const UNSET = ['NO_COLOR', 'FORCE_COLOR', 'DISPLAY', 'WAYLAND_DISPLAY', 'CI']
/** Node reads these at every start, which takes longer than a quick command. */
const CERTIFICATES = 'NODE_EXTRA_CA_CERTS'

interface RunOptions {
  input?: string
  env?: Record<string, string>
}

/** Ways to run the built command, in a folder of its own. */
export function builtCommand() {
  const home = mkdtempSync(join(tmpdir(), 'gemfall-cli-'))
  const program = inject('program')
  const folder = () => mkdtempSync(join(home, 'data-'))

  afterAll(() => rmSync(home, { recursive: true, force: true }))

  function launch(command: string, args: string[], extra: Record<string, string> = {}) {
    const kept = Object.entries(process.env).filter(
      ([name]) => ![...UNSET, CERTIFICATES].includes(name),
    )
    const data = folder()
    const env = {
      ...Object.fromEntries(kept),
      HOME: data,
      XDG_CONFIG_HOME: data,
      APPDATA: data,
      ...extra,
    }
    const child = spawn(command, args, { cwd: home, env })
    const printed = { out: '', err: '' }
    child.stdout.setEncoding('utf8').on('data', (text) => (printed.out += text))
    child.stderr.setEncoding('utf8').on('data', (text) => (printed.err += text))
    // A command that refuses its arguments never reads its input.
    child.stdin.on('error', () => {})
    const done = once(child, 'close').then(([status]) => ({ status, ...printed }))
    const sees = (text: string) =>
      vi.waitUntil(() => (printed.out + printed.err).includes(text), {
        timeout: 45_000,
        interval: 10,
      })
    return { child, done, sees }
  }

  function start(args: string[], env?: Record<string, string>) {
    return launch(process.execPath, [program, ...args], env)
  }

  /** Runs it on a real terminal, which Linux's `script` provides. */
  function startOnTerminal(args: string[], env?: Record<string, string>) {
    const line = [process.execPath, program, ...args].map((word) => `'${word}'`).join(' ')
    return launch('script', ['-qefc', `exec ${line}`, '/dev/null'], {
      TERM: 'xterm-256color',
      ...env,
    })
  }

  function run(args: string[], { input = '', env }: RunOptions = {}) {
    const { child, done } = start(args, env)
    child.stdin.end(input)
    return done
  }

  function file(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(join(home, name)), { recursive: true })
    writeFileSync(join(home, name), content)
    return name
  }

  return { home, start, startOnTerminal, run, file, dataFlag: () => `--user-data-dir=${folder()}` }
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
}
