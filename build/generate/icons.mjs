// Draws build/icons/ from icon.svg. The results are committed, so that packaging converts nothing.
import { readFileSync, writeFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findChromium } from '../../electron/cli/runtime.mjs'
import { inRoot } from '../project.mjs'

const PNG_SIZES = [16, 24, 32, 48, 64, 128, 256, 512]
const ICO_SIZES = [16, 20, 24, 32, 40, 48, 64, 256]
const ICNS_SIZES = {
  ic11: 32,
  ic12: 64,
  ic07: 128,
  ic08: 256,
  ic13: 256,
  ic09: 512,
  ic14: 512,
  ic10: 1024,
}

/** macOS wants a margin round the tray. At the smallest sizes there is room for the gem alone. */
const VIEWS = { margin: '0 0 1024 1024', tray: '84 84 856 856', gem: '176 192 672 672' }

const svg = readFileSync(inRoot('build/generate/icon.svg'), 'utf8')
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-background-networking'],
})
const page = await browser.newPage()

/**
 * @param {number} size
 * @param {keyof typeof VIEWS} view
 */
async function draw(size, view = size <= 32 ? 'gem' : 'tray') {
  const style = `body { margin: 0 } svg { display: block } ${view === 'gem' ? '#tray { display: none }' : ''}`
  await page.setViewportSize({ width: size, height: size })
  await page.setContent(`<style>${style}</style>${svg.replace(VIEWS.margin, VIEWS[view])}`)
  return page.screenshot({ omitBackground: true })
}

async function ico() {
  const directory = Buffer.alloc(6 + 16 * ICO_SIZES.length)
  directory.writeUInt16LE(1, 2)
  directory.writeUInt16LE(ICO_SIZES.length, 4)
  let file = Buffer.alloc(0)
  for (const [index, size] of ICO_SIZES.entries()) {
    const png = await draw(size)
    const entry = directory.subarray(6 + 16 * index)
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0])
    entry.writeUInt32LE(png.length, 8)
    entry.writeUInt32LE(directory.length + file.length, 12)
    file = Buffer.concat([file, png])
  }
  return Buffer.concat([directory, file])
}

/**
 * @param {string} type
 * @param {Buffer} body
 */
function icnsBlock(type, body) {
  const head = Buffer.alloc(8, type)
  head.writeUInt32BE(8 + body.length, 4)
  return Buffer.concat([head, body])
}

async function icns() {
  const blocks = []
  for (const [type, size] of Object.entries(ICNS_SIZES)) {
    blocks.push(icnsBlock(type, await draw(size, 'margin')))
  }
  return icnsBlock('icns', Buffer.concat(blocks))
}

for (const size of PNG_SIZES) {
  writeFileSync(inRoot(`build/icons/${size}x${size}.png`), await draw(size))
}
writeFileSync(inRoot('build/icons/icon.ico'), await ico())
writeFileSync(inRoot('build/icons/icon.icns'), await icns())
await browser.close()
