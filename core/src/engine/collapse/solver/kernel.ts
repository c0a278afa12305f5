import { COMPILED } from './compiled.ts'
import type { Grid } from './grid.ts'

// The core is typed for the bare language, so what it takes from every host is named here.
declare const atob: (text: string) => string
declare const WebAssembly: {
  readonly Module: new (code: Uint8Array) => object
  readonly Instance: new (module: object) => { readonly exports: Kernel }
}

export interface Constant {
  readonly value: number
}

/** What `core/kernel/index.ts` exports. Its files say what each function does. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer }
  readonly BYTES_PER_WIDTH: Constant
  readonly BYTES_PER_NODE: Constant
  readonly TABLE_WEIGHTS: Constant
  readonly BIASES: Constant
  readonly OUTPUTS: Constant
  readonly TERM_WEIGHTS: Constant
  forget(): void
  setScale(most: number, full: number, unit: number): void
  setBonus(points: number): void
  setWhims(seed: number): void
  clearBoard(closeColumns: boolean): void
  stack(x: number, colour: number): void
  tilesLeft(): number
  boardBytes(): number
  playBest(): number
  setWidth(layer: number, width: number): void
  startPass(score: number, floor: number, nodes: number, boards: number): void
  prune(layer: number, width: number): number
  advance(layer: number, from: number, to: number): void
  overflowed(): number
  bestNode(): number
  bestMove(): number
  parentOf(node: number): number
  moveTo(node: number): number
}

export function decode(base64: string): Uint8Array {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length)
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i)
  return bytes
}

let compiled: object | undefined

export function startKernel(): Kernel {
  compiled ??= new WebAssembly.Module(decode(COMPILED))
  return new WebAssembly.Instance(compiled).exports
}

/** Good only until the next pass, which may grow the memory. */
export function floatsAt(kernel: Kernel, start: Constant, length: number): Float32Array {
  return new Float32Array(kernel.memory.buffer, start.value, length)
}

export function putBoard(kernel: Kernel, grid: Grid): void {
  kernel.clearBoard(grid.closeColumns)
  for (let x = 0; x < grid.cols; x++) {
    for (let at = grid.foot(x + 1); grid.cells[at] !== 0; at++) kernel.stack(x, grid.cells[at]!)
  }
}

/** A move of the kernel's, as the grid names it. */
export function gridMove(grid: Grid, move: number): number {
  return grid.foot((move >> 6) + 1) + (move & 63)
}
