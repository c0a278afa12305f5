// Not dependency-cruiser: it cannot read TSX without a second, older TypeScript, and it misses
// cycles that pass through a deeper folder.
import { posix } from 'node:path'

/**
 * The floors of each block, lowest first. A floor imports only those before it, and those on one
 * level do not import each other. A block's loose files stand on top.
 * @type {Record<string, string[][]>}
 */
const FLOORS = {
  'core/src': [
    ['base'],
    ['board'],
    ['rules'],
    ['game'],
    ['formats'],
    ['engine'],
    ['puzzles'],
    ['progress', 'bank', 'journey'],
    ['workshop'],
  ],
  electron: [['shared'], ['storage'], ['main', 'cli']],
  renderer: [
    ['styles', 'text', 'sound'],
    ['state'],
    ['engine', 'input'],
    ['ui'],
    ['board', 'backdrop', 'medals'],
    ['players'],
    ['duel', 'workshop', 'rewards'],
    ['play'],
    ['replay', 'share'],
    ['screens'],
    ['app'],
  ],
}

/** Folders whose parts never import each other. */
const APART = ['renderer/screens']
const CORE_PACKAGES = ['valibot', 'glicko2-lite']
const IMPORT = /(?:\bfrom|^import|\bimport\(|new URL\()\s*'([^']+)'/gm

/**
 * Where two paths part: the folder that holds both, and the entry of it that each lies in.
 * @param {string} from
 * @param {string} to
 */
function parting(from, to) {
  const [a, b] = [from.split('/'), to.split('/')]
  const depth = a.findIndex((part, index) => part !== b[index])
  return { folder: a.slice(0, depth).join('/'), own: a[depth] ?? '', other: b[depth] ?? '' }
}

/**
 * @param {string[][]} floors
 * @param {string} entry
 */
function levelOf(floors, entry) {
  return entry.includes('.') ? floors.length : floors.findIndex((level) => level.includes(entry))
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {string | null} Why the import is not allowed.
 */
function objection(from, to) {
  const { folder, own, other } = parting(from, to)
  if (folder === '') {
    if (own === 'renderer' && to.startsWith('electron/shared/')) return null
    return other === 'core' ? 'the app imports the core by its name' : `${own} is apart from it`
  }
  if (folder === 'core') return 'the core imports only its sources'
  if (APART.includes(folder)) return 'what two of these need belongs on a lower floor'
  const floors = FLOORS[folder]
  if (!floors) return null
  const [here, there] = [levelOf(floors, own), levelOf(floors, other)]
  if (here < 0 || there < 0) return `${here < 0 ? own : other} is not a floor of ${folder}`
  return there < here || here === floors.length ? null : `${other} is not below ${own}`
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {string | null} Why this file may not import that package.
 */
function packageObjection(file, name) {
  if (file.startsWith('core/'))
    return CORE_PACKAGES.includes(name) ? null : `the core uses only ${CORE_PACKAGES.join(' and ')}`
  if (/^electron(-store)?$/.test(name) && !file.startsWith('electron/main/')) {
    return 'only electron/main knows Electron'
  }
  const inPage = file.startsWith('renderer/') || file.startsWith('electron/shared/')
  return inPage && name.startsWith('node:') ? 'the window has no Node' : null
}

/**
 * @param {Map<string, Set<string>>} graph
 * @returns {string[]}
 */
function cyclesIn(graph) {
  /** @type {string[]} */
  const cycles = []
  const done = new Set()
  /** @type {(node: string, trail: string[]) => void} */
  const visit = (node, trail) => {
    if (trail.includes(node)) {
      cycles.push(`a cycle: ${[...trail.slice(trail.indexOf(node)), node].join(' → ')}`)
    } else if (!done.has(node)) {
      for (const next of graph.get(node) ?? []) visit(next, [...trail, node])
      done.add(node)
    }
  }
  for (const node of graph.keys()) visit(node, [])
  return cycles
}

/**
 * @param {Map<string, string>} sources The text of each file, by its path from the root.
 * @returns {string[]}
 */
export function faultsIn(sources) {
  /** @type {string[]} */
  const faults = []
  // Between the entries of one folder, so that it shows the cycles of folders as well as of files.
  /** @type {Map<string, Set<string>>} */
  const graph = new Map()
  for (const [file, text] of sources) {
    for (const [, name = ''] of text.matchAll(IMPORT)) {
      const target = name.startsWith('.') ? posix.join(posix.dirname(file), name) : null
      const reason = target ? objection(file, target) : packageObjection(file, name)
      if (reason) faults.push(`${file} imports ${target ?? name}, but ${reason}`)
      if (!target || reason) continue
      const { folder, own, other } = parting(file, target)
      const from = posix.join(folder, own)
      graph.set(from, (graph.get(from) ?? new Set()).add(posix.join(folder, other)))
    }
  }
  return [...faults, ...cyclesIn(graph)]
}
