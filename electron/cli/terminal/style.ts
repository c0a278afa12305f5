import { WriteStream } from 'node:tty'
import type { Colour } from 'gemfall-core/internal/board'
import type { Medal } from 'gemfall-core/internal/engine'

function colourDepth(): number {
  const { NO_COLOR, FORCE_COLOR } = process.env
  if (NO_COLOR || !(process.stdout.isTTY || FORCE_COLOR)) return 1
  // A pipe has no such method, but it reads only the environment.
  return WriteStream.prototype.getColorDepth.call(process.stdout)
}

const DEPTH = colourDepth()
export const IN_COLOUR = DEPTH > 1

/** Backgrounds in the order of the colours' numbers. Sixteen colours have no orange, so amber is cyan. */
const GEMS =
  DEPTH >= 8
    ? [203, 33, 41, 220, 135, 208, 255].map((code) => `38;5;16;48;5;${code}`)
    : [101, 104, 102, 103, 105, 106, 107].map((code) => `30;${code}`)

const METALS: Readonly<Record<Medal, string>> =
  DEPTH >= 8
    ? { bronze: '38;5;173', silver: '38;5;248', gold: '38;5;178', diamond: '38;5;39' }
    : { bronze: '31', silver: '39', gold: '33', diamond: '36' }

function styled(codes: string, text: string): string {
  return IN_COLOUR ? `\u001b[${codes}m${text}\u001b[0m` : text
}

export function bold(text: string): string {
  return styled('1', text)
}

export function underlined(text: string): string {
  return styled('1;4', text)
}

export function dim(text: string): string {
  return styled('2', text)
}

export function metal(medal: Medal, text: string): string {
  return styled(`1;${METALS[medal]}`, text)
}

/** A wild, which has no colour, is white on black. */
export function gem(colour: Colour | null, text: string): string {
  return styled(colour ? (GEMS[colour - 1] ?? '') : '1;97;40', text)
}

/** A gem with its colours the other way round, so that it stands out from its neighbours. */
export function litGem(colour: Colour | null, text: string): string {
  return styled('7', gem(colour, text))
}
