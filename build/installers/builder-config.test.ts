import { existsSync, readFileSync } from 'node:fs'
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { DebugLogger } from 'builder-util'
import { expect, test } from 'vitest'
import core from '../../core/package.json' with { type: 'json' }
import { LANGUAGES } from '../../electron/shared/settings.ts'
import manifest from '../../package.json' with { type: 'json' }
import { builderConfig } from './builder-config.mjs'
import { inRoot } from '../project.mjs'

const validate = (config) => validateConfiguration(config, new DebugLogger(false))
const SIGNED = { CSC_LINK: 'certificate.p12' }
const AZURE = {
  AZURE_SIGNING_ENDPOINT: 'https://signing.invalid',
  AZURE_SIGNING_ACCOUNT: 'account',
  AZURE_SIGNING_PROFILE: 'profile',
  AZURE_SIGNING_PUBLISHER: 'A Publisher',
}

test.each([{}, SIGNED, AZURE])(
  "the configuration fits electron-builder's schema with %o",
  async (env) => {
    await expect(validate(builderConfig(env))).resolves.toBeUndefined()
  },
)

test('that check refuses a misspelt option', async () => {
  await expect(validate({ ...builderConfig({}), nsis: { oneClik: true } })).rejects.toThrow(/nsis/)
})

test('a Mac build is signed ad hoc only when there is no certificate', () => {
  expect(builderConfig({}).mac.identity).toBe('-')
  expect(builderConfig(SIGNED).mac).not.toHaveProperty('identity')
})

test('Windows is signed in Azure when all of that is set, and half of it is refused', () => {
  expect(builderConfig(AZURE).win.azureSignOptions).toEqual({
    endpoint: 'https://signing.invalid',
    codeSigningAccountName: 'account',
    certificateProfileName: 'profile',
    publisherName: 'A Publisher',
  })
  // A secret that was never set arrives empty.
  expect(builderConfig({ AZURE_SIGNING_ACCOUNT: '' }).win).not.toHaveProperty('azureSignOptions')
  expect(() => builderConfig({ ...AZURE, AZURE_SIGNING_PROFILE: '' })).toThrow(
    'Signing in Azure also needs AZURE_SIGNING_PROFILE.',
  )
})

test('the workflow hands on each of Azure’s secrets, on Windows alone', () => {
  const workflow = readFileSync(inRoot('.github/workflows/ci.yml'), 'utf8')
  const signIn = ['AZURE_TENANT_ID', 'AZURE_CLIENT_ID', 'AZURE_CLIENT_SECRET']
  for (const name of [...Object.keys(AZURE), ...signIn])
    expect(workflow).toContain(`${name}: \${{ runner.os == 'Windows' && secrets.${name} || '' }}`)
})

test('a Mac app keeps every language that the game speaks', () => {
  expect(builderConfig({}).mac.electronLanguages).toEqual(LANGUAGES)
})

test('an installer names the repository that built it', () => {
  const env = { GITHUB_SERVER_URL: 'https://git.example', GITHUB_REPOSITORY: 'owner/gemfall' }
  expect(builderConfig(env).extraMetadata.homepage).toBe('https://git.example/owner/gemfall')
})

test('each launch of the portable exe unpacks into a folder of its own', () => {
  // The builder's typings promise this for `false`. If its code comes to agree, so must we.
  const code = readFileSync(inRoot('node_modules/app-builder-lib/out/targets/nsis/NsisTarget.js'))
  expect(code.toString()).toContain('typeof unpackDirName === "string" || !unpackDirName')
  expect(builderConfig({}).portable.unpackDirName).toBe(true)
})

test('every icon is ready-made, at the size that its name says', () => {
  const { win, mac, linux } = builderConfig({})
  expect([win.icon, mac.icon].filter((file) => !existsSync(inRoot(file)))).toEqual([])
  for (const size of [16, 24, 32, 48, 64, 128, 256, 512]) {
    const png = readFileSync(inRoot(linux.icon, `${size}x${size}.png`))
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([size, size])
  }
})

test('the packages agree on their version and on what they depend on', () => {
  expect(core.version).toBe(manifest.version)
  expect(core.dependencies).toEqual({
    valibot: manifest.devDependencies.valibot,
    'glicko2-lite': manifest.devDependencies['glicko2-lite'],
  })
  expect(manifest.peerDependencies).toEqual({ electron: manifest.devDependencies.electron })
  expect(manifest).not.toHaveProperty('dependencies')
})

test('the lock file names no registry, so it installs from any', () => {
  const lock = readFileSync(inRoot('package-lock.json'), 'utf8')
  // The one place that it may name is the folder of our own core.
  expect(lock.match(/"resolved".*/g)).toEqual(['"resolved": "core",'])
})
