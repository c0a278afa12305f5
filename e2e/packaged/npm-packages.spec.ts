import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { inRoot, root } from '../../build/project.mjs'
import { startMode } from '../support/play.ts'
import { commandLine, expectCommandsWork, expectTerminalGameWorks } from './checks.ts'
import { expect, fileEndingIn, npm, succeed, test } from './installed.ts'

const WINDOWS = process.platform === 'win32'

/** A copy of the sources in a folder, without what was installed or built there. */
function copySources(from: string, to: string) {
  const made = ['.git', 'node_modules', 'dist', 'release', 'test-results']
  const isSource = (path: string) => !made.includes(basename(relative(from, path)))
  cpSync(from, to, { recursive: true, filter: isSource })
}

/** The working tree as a repository, so that work not yet committed is what gets tested. */
async function repositoryIn(folder) {
  copySources(root, folder)
  const identity = ['user.name=test', 'user.email=test@gemfall.invalid', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Test']]) {
    await succeed(folder, 'git', [...identity.flatMap((each) => ['-c', each]), ...args])
  }
  return `git+${pathToFileURL(folder)}`
}

async function pack(source, folder) {
  await npm(source, 'pack', '--pack-destination', folder)
  return fileEndingIn(folder, '.tgz')
}

const SOURCES = {
  "npm pack's file": (outside) => pack(root, outside),
  'a git URL': (outside) => repositoryIn(join(outside, 'repository')),
}

for (const [name, makeSource] of Object.entries(SOURCES)) {
  test(`installed from ${name}, gemfall solves, plays and opens its window`, async ({
    outside,
    folder,
    visit,
  }) => {
    const prefix = join(outside, 'global')
    await npm(outside, 'install', '--global', '--prefix', prefix, await makeSource(outside))
    const installed = join(prefix, WINDOWS ? '' : 'lib', 'node_modules/gemfall')
    // Without this, a machine that has no runtime yet could not download one.
    expect(existsSync(join(installed, 'node_modules/electron/install.js'))).toBe(true)
    expect(existsSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'))).toBe(true)

    // On Windows the command is a batch file, which only a shell can start.
    const command = WINDOWS
      ? [process.execPath, join(installed, 'dist/cli/gemfall.js')]
      : [join(prefix, 'bin/gemfall')]
    const gemfall = commandLine(command, { cwd: outside })
    expectCommandsWork(gemfall)
    expectTerminalGameWorks(gemfall, `--user-data-dir=${folder}`)
    await visit([...command, `--user-data-dir=${folder}`], (page) => startMode(page, 'Gem Match'))
  })
}

test('the core, by itself, installs, builds, tests, packs and imports with its types', async ({
  outside,
}) => {
  const core = join(outside, 'core')
  copySources(inRoot('core'), core)
  await npm(core, 'install')
  await npm(core, 'run', 'build')
  // `npm test` has run them all. These read files, and so could lean on what lies outside.
  await npm(core, 'test', '--', 'src/golden', 'src/readme', 'src/journey', 'src/formats/board-file')

  const project = join(outside, 'project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  await npm(project, 'install', await pack(core, outside))
  const packages = readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')
  expect(packages).toEqual(['gemfall-core', 'glicko2-lite', 'valibot'])

  writeFileSync(
    join(project, 'main.ts'),
    `import { type Board, Session, boardFromRows, groupAt, newDeal } from 'gemfall-core'
    import { type Solution, reviewReplay, solveBoard } from 'gemfall-core/engine'
    const board: Board = boardFromRows(['112', '112', '222'])
    console.log(String(groupAt(board, { col: 0, row: 0 }).length))
    const best: Solution = solveBoard(board)
    const game = new Session(newDeal('blitz', 1))
    game.play(game.moves()[0])
    game.settle()
    const review = reviewReplay(game.replay())
    console.log(String(best.score), String(review.ok && review.value.moves.length))
    // @ts-expect-error The engine has its types too.
    void (() => solveBoard('112'))
    // @ts-expect-error With the types missing, this line would pass and so fail the check.
    void (() => newDeal('chess', 1))`,
  )
  const tsc = inRoot('node_modules/typescript/bin/tsc')
  await succeed(project, process.execPath, [tsc, '--strict', '--module', 'nodenext', 'main.ts'])
  const ran = spawnSync(process.execPath, ['main.js'], { cwd: project, encoding: 'utf8' })
  expect(ran.stdout, ran.stderr).toBe('5\n1013 1\n')
})
