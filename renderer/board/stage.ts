// The page's security policy forbids eval, which Pixi would otherwise use.
import 'pixi.js/unsafe-eval'
import {
  CanvasSource,
  Container,
  type Renderer,
  Sprite,
  Texture,
  Ticker,
  autoDetectRenderer,
} from 'pixi.js'
import type { Size } from 'gemfall-core/internal/board'
import { dispatch } from '../input/actions.ts'
import { type Art, type BoardLook, paintArt } from './art/art.ts'
import { artInUse } from './art/in-use.ts'
import { trayArt } from './art/tray.ts'
import { boardLook } from './board-look.ts'
import { graphicsResets, watchForResets } from './graphics-resets.ts'
import type { Pen } from './pen.ts'
import { TurningArt } from './turning.ts'

/** About the longest that one picture takes to paint. */
const PAINT_MS = 4
/** Chromium tries each second to restore a lost context, and gives up at the third crash. */
const RESTORE_MS = 2500

async function makeRenderer(kind: 'webgl' | 'canvas', seeThrough: boolean): Promise<Renderer> {
  // Pixi's own ticker would keep a still page busy; frames are asked for when something moves.
  Ticker.system.autoStart = false
  const renderer = await autoDetectRenderer({
    canvas: watchForResets(document.createElement('canvas')),
    preference: [kind],
    // The tray covers the whole canvas, and an opaque canvas is much cheaper to put on screen.
    clearBeforeRender: seeThrough,
    backgroundAlpha: seeThrough ? 0 : 1,
    skipExtensionImports: true,
    gcActive: false,
  })
  Ticker.system.stop()
  renderer.canvas.ariaHidden = 'true'
  return renderer
}

/** Pixi, as a pen: each frame takes sprites from one pool, in drawing order. */
export class Stage {
  readonly #seeThrough: boolean
  #renderer: Renderer
  #root = new Container()
  #sprites: Sprite[] = []
  readonly #textures = new Map<Art, Texture<CanvasSource>>()
  #used = 0
  #preparing = 0
  #cols = 1
  #rows = 1
  #jolt: readonly [number, number] = [0, 0]
  #px = 1
  #resets = 0
  #look: BoardLook = boardLook.peek()

  private constructor(renderer: Renderer, seeThrough: boolean) {
    this.#seeThrough = seeThrough
    this.#renderer = renderer
    this.#watchForLoss()
    // A stage that is off the screen would keep the last look's pictures until its next game.
    boardLook.subscribe((look) => {
      if (look === this.#look) return
      cancelIdleCallback(this.#preparing)
      this.#dropTextures()
    })
  }

  /** One that is `seeThrough` has no tray: the page draws that, in the board's shape. */
  static async create(seeThrough: boolean): Promise<Stage> {
    // Pixi would not fall back by itself once it has seen WebGL, which Chromium may give up.
    const renderer = await makeRenderer('webgl', seeThrough).catch(() =>
      makeRenderer('canvas', seeThrough),
    )
    return new Stage(renderer, seeThrough)
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas
  }

  /** `px` is a whole number of device pixels to a cell, so that a resting gem is never resampled. */
  fit({ cols, rows }: Size, px: number, look: BoardLook): void {
    // An effect that fits the stage therefore does so again after a reset.
    const resets = graphicsResets.value
    const same = px === this.#px && resets === this.#resets && look === this.#look
    if (!same || cols !== this.#cols || rows !== this.#rows) this.#dropTextures()
    this.#cols = cols
    this.#rows = rows
    this.#px = px
    this.#resets = resets
    this.#look = look
    this.#renderer.resize(cols * px, rows * px)
    this.#prepare(artInUse({ cols, rows }))
  }

  /** `offset` jolts all but the tray, in device pixels. */
  render(draw: (pen: Pen) => void, offset: readonly [number, number]): void {
    const shown = this.#used
    this.#used = 0
    this.#jolt = [0, 0]
    if (!this.#seeThrough)
      this.#pen(trayArt(`${this.#cols} ${this.#rows}`), (this.#cols - 1) / 2, (this.#rows - 1) / 2)
    this.#jolt = offset
    draw(this.#pen)
    for (const sprite of this.#sprites.slice(this.#used, shown)) sprite.visible = false
    this.#renderer.render(this.#root)
  }

  readonly #pen: Pen = (
    art,
    col,
    row,
    { scale = 1, scaleY = scale, rotation = 0, alpha = 1 } = {},
  ) => {
    if (alpha <= 0.01 || scale <= 0.01 || scaleY <= 0.01 || row > this.#rows + art.height) return
    const sprite = this.#sprites[this.#used] ?? this.#addSprite()
    const texture = this.#texture(art)
    let x = (col + 0.5) * this.#px + this.#jolt[0]
    let y = (this.#rows - row - 0.5) * this.#px + this.#jolt[1]
    if (scale === 1 && scaleY === 1 && rotation === 0) {
      // On whole pixels the canvas renderer copies a picture instead of filtering it.
      x = Math.round(x - texture.width / 2) + texture.width / 2
      y = Math.round(y - texture.height / 2) + texture.height / 2
    }
    this.#used++
    sprite.texture = texture
    sprite.position.set(x, y)
    sprite.scale.set(scale, scaleY)
    sprite.rotation = rotation
    sprite.alpha = alpha
    sprite.visible = true
  }

  /** No clock may run over a blank board, and no board may stay blank. */
  #watchForLoss(): void {
    const { canvas } = this
    let waiting: number | undefined
    for (const kind of ['webglcontext', 'context']) {
      canvas.addEventListener(`${kind}restored`, () => clearTimeout(waiting))
      canvas.addEventListener(`${kind}lost`, () => {
        if (canvas !== this.canvas) return
        if (canvas.isConnected) dispatch({ kind: 'away' })
        clearTimeout(waiting)
        waiting = setTimeout(() => void this.#buildAnew(), RESTORE_MS)
      })
    }
  }

  /** Without WebGL, which could only be lost again. */
  async #buildAnew(): Promise<void> {
    const renderer = await makeRenderer('canvas', this.#seeThrough)
    const old = this.#renderer
    this.#dropTextures()
    this.#root.destroy({ children: true })
    this.#root = new Container()
    this.#sprites = []
    this.#renderer = renderer
    old.canvas.replaceWith(renderer.canvas)
    old.destroy()
    this.#watchForLoss()
    graphicsResets.value++
  }

  /** Paints pictures while the page is idle, so that their first use drops no frame. */
  #prepare(waiting: Art[]): void {
    cancelIdleCallback(this.#preparing)
    this.#preparing = requestIdleCallback((idle) => {
      while (waiting.length > 0 && idle.timeRemaining() > PAINT_MS) {
        for (const art of waiting.splice(0, 1)) this.#texture(art)
      }
      if (waiting.length > 0) this.#prepare(waiting)
    })
  }

  #addSprite(): Sprite {
    const sprite = this.#root.addChild(new Sprite({ anchor: 0.5 }))
    this.#sprites.push(sprite)
    return sprite
  }

  #texture(art: Art): Texture {
    let texture = this.#textures.get(art)
    if (!texture) {
      if (art.passing) this.#dropTextures(({ passing }) => passing === true)
      texture = new Texture({
        source: new CanvasSource({ resource: watchForResets(paintArt(art, this.#px, this.#look)) }),
      })
      this.#textures.set(art, texture)
    } else if (art instanceof TurningArt) {
      art.paint({ ctx: texture.source.context2D, px: this.#px, ...this.#look })
      texture.source.update()
    }
    return texture
  }

  #dropTextures(picks: (art: Art) => boolean = () => true): void {
    for (const [art, texture] of this.#textures) {
      if (!picks(art)) continue
      for (const sprite of this.#sprites)
        if (sprite.texture === texture) sprite.texture = Texture.EMPTY
      const canvas = texture.source.resource
      texture.destroy(true)
      // Or its pixels would stay until the next collection.
      canvas.width = 0
      this.#textures.delete(art)
    }
  }
}
