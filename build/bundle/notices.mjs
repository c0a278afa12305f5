import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readJson } from '../project.mjs'

const HEADING =
  'Gemfall contains the libraries and fonts below. An installed app also contains Electron and\n' +
  'Chromium, whose notices are in LICENSE.electron.txt and LICENSES.chromium.html.'

/**
 * The licences of the packages that these files come from.
 * @param {string[]} files
 * @returns {string}
 */
export function notices(files) {
  const folders = files.flatMap(
    (file) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0] ?? [],
  )
  const entries = new Set([...new Set(folders)].map(notice))
  return [HEADING, ...[...entries].sort()].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n'
}

/** @param {string} folder */
function notice(folder) {
  /** @type {{ name: string, version: string, license?: string, author?: string | { name: string } }} */
  const { name, version, license, author } = readJson(join(folder, 'package.json'))
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled but states no licence.`)
  const credit = `By ${typeof author === 'object' ? author.name : (author ?? 'its authors')}.`
  const title = `${name} ${version} (${license ?? 'see below'})`
  return [title, ...(texts.length > 0 ? texts : [credit])].join('\n\n')
}
