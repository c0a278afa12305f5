// Made with Debian's own tool. electron-builder would download fpm, install into /opt, and link
// the command to the window. No script runs at install: dpkg's triggers refresh the desktop.
import { createHash } from 'node:crypto'
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import manifest from '../../package.json' with { type: 'json' }
import { capture } from '../setup/commands.mjs'
import { inRoot } from '../project.mjs'
import { AUTHORS, DESKTOP_ENTRY, homePage, REPLAY_TYPE, SYNOPSIS } from './about.mjs'

const APP = 'usr/lib/gemfall'
const PROGRAMS = ['gemfall', 'chrome_crashpad_handler', 'resources/bin/gemfall']
/** Ubuntu 24.04 and Debian 13 added "t64" to some names. These bring the other libraries. */
const DEPENDS = [
  'libc6',
  'libgtk-3-0t64 | libgtk-3-0',
  'libnss3',
  'libgbm1',
  'libudev1',
  'libasound2t64 | libasound2',
]

/** Debian sorts a version with "~" before the one without, as a pre-release should be. */
const VERSION = manifest.version.replaceAll('-', '~')
const MAINTAINER = `${AUTHORS} <noreply@${new URL(homePage(process.env)).hostname}>`

/**
 * @param {Record<string, string | number>} values
 * @param {string} separator
 */
function fields(values, separator) {
  return Object.entries(values)
    .map(([name, value]) => `${name}${separator}${value}\n`)
    .join('')
}

/** @returns {Record<string, string | Buffer>} The files beside the app, by their paths in usr/share. */
function sharedFiles() {
  const read = (/** @type {string} */ file) => readFileSync(inRoot(file))
  const zip = (/** @type {string | Buffer} */ text) => gzipSync(text, { level: 9 })
  const icons = readdirSync(inRoot('build/icons')).filter((file) => file.endsWith('.png'))
  const entry = { ...DESKTOP_ENTRY, Exec: `/${APP}/gemfall %f` }
  return {
    [`applications/${manifest.desktopName}`]: `[Desktop Entry]\n${fields(entry, '=')}`,
    ...Object.fromEntries(
      icons.map((file) => [
        `icons/hicolor/${file.replace('.png', '')}/apps/gemfall.png`,
        read(`build/icons/${file}`),
      ]),
    ),
    'mime/packages/gemfall.xml': `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${REPLAY_TYPE.mimeType}">
    <comment>${REPLAY_TYPE.name}</comment>
    <icon name="gemfall"/>
    <glob pattern="*.${REPLAY_TYPE.ext}"/>
  </mime-type>
</mime-info>
`,
    'man/man6/gemfall.6.gz': zip(read('build/installers/gemfall.6')),
    'lintian/overrides/gemfall': read('build/installers/lintian-overrides'),
    'doc/gemfall/copyright': `${read('LICENSE').toString()}
The licences of the libraries and fonts are in /${APP}:
LICENSE.electron.txt, LICENSES.chromium.html and resources/THIRD-PARTY-NOTICES.txt.
`,
    'doc/gemfall/changelog.gz': zip(`gemfall (${VERSION}) unstable; urgency=medium

  * Gemfall ${manifest.version}.

 -- ${MAINTAINER}  ${new Date().toUTCString().replace('GMT', '+0000')}
`),
  }
}

/**
 * @param {string} tree
 * @param {string} architecture
 * @returns {Record<string, string>} The files that describe the rest to dpkg.
 */
function controlFiles(tree, architecture) {
  const files = pathsIn(tree)
    .filter((path) => lstatSync(join(tree, path)).isFile())
    .map((path) => {
      const bytes = readFileSync(join(tree, path))
      return { path, size: bytes.length, sum: createHash('md5').update(bytes).digest('hex') }
    })
  const control = {
    Package: manifest.name,
    Version: VERSION,
    Architecture: architecture,
    Maintainer: MAINTAINER,
    'Installed-Size': files.reduce((total, { size }) => total + Math.ceil(size / 1024), 0),
    Depends: DEPENDS.join(', '),
    Section: 'games',
    Priority: 'optional',
    Homepage: homePage(process.env),
    Description: `${SYNOPSIS}\n ${manifest.description.replaceAll(/(.{1,78})(?: |$)/g, '$1\n ').trim()}.`,
  }
  return {
    control: fields(control, ': '),
    md5sums: files.map(({ sum, path }) => `${sum}  ${path}\n`).join(''),
  }
}

/** @param {string} folder */
function pathsIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()
}

/**
 * @param {string} folder
 * @param {Record<string, string | Buffer>} files
 */
function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
}

/**
 * The same, whatever the umask of whoever builds.
 * @param {string} tree
 */
function setModes(tree) {
  for (const path of ['', ...pathsIn(tree)].map((each) => join(tree, each))) {
    const entry = lstatSync(path)
    if (!entry.isSymbolicLink()) chmodSync(path, entry.isDirectory() ? 0o755 : 0o644)
  }
  for (const program of PROGRAMS) chmodSync(join(tree, APP, program), 0o755)
  // Chromium's sandbox falls back on this helper where user namespaces are denied.
  chmodSync(join(tree, APP, 'chrome-sandbox'), 0o4755)
}

/**
 * @param {string} program
 * @param {string[]} args
 */
async function dpkgTool(program, args) {
  const { status, output } = await capture(program, args)
  if (status !== 0) throw new Error(`A deb needs ${program}, which failed: ${output.trim()}`)
  return output.trim()
}

/**
 * Packs an app that was built for this machine.
 * @param {string} app The folder that electron-builder made.
 * @param {(architecture: string) => string} fileFor
 * @param {number} compression xz's level.
 * @returns {Promise<string>} The deb.
 */
export async function buildDeb(app, fileFor, compression) {
  const architecture = await dpkgTool('dpkg', ['--print-architecture'])
  const file = fileFor(architecture)
  const scratch = mkdtempSync(join(dirname(file), 'deb-'))
  try {
    const tree = join(scratch, 'tree')
    cpSync(app, join(tree, APP), { recursive: true })
    writeFiles(join(tree, 'usr/share'), sharedFiles())
    mkdirSync(join(tree, 'usr/bin'))
    symlinkSync('../lib/gemfall/resources/bin/gemfall', join(tree, 'usr/bin/gemfall'))
    writeFiles(join(tree, 'DEBIAN'), controlFiles(tree, architecture))
    setModes(tree)
    // Named only when it is whole.
    const made = join(scratch, 'gemfall.deb')
    await dpkgTool('dpkg-deb', ['--root-owner-group', '-Zxz', `-z${compression}`, '-b', tree, made])
    renameSync(made, file)
    return file
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
