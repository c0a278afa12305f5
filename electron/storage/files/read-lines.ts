import { createReadStream, statSync } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { type ReadFailure, failureFor } from './read-text.ts'

const CHUNK_BYTES = 64 * 1024

/** Bytes that are too many to hold, or to decode at once. */
export interface Chunks {
  readonly size: number
  readonly each: AsyncIterable<Uint8Array>
}

/** With the shares of the whole, from 0 to 1, at which it starts and ends. */
export interface Line {
  /** `null` if it is too long. */
  readonly text: string | null
  readonly from: number
  readonly to: number
}

export function chunksIn(bytes: Uint8Array, chunkBytes = CHUNK_BYTES): Chunks {
  async function* each(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += chunkBytes) {
      yield bytes.subarray(at, at + chunkBytes)
      await nextTurn()
    }
  }
  return { size: bytes.length, each: each() }
}

/** Refuses a pipe or a device, which may never end. The file is opened when it is first read. */
export function chunksAt(path: string, maxBytes: number): Result<Chunks, ReadFailure> {
  async function* each(): AsyncGenerator<Uint8Array> {
    yield* createReadStream(path, { highWaterMark: CHUNK_BYTES, end: maxBytes })
  }
  try {
    const stats = statSync(path)
    if (!stats.isFile()) return fail(stats.isDirectory() ? 'folder' : 'unreadable')
    return stats.size > maxBytes ? fail('too-large') : ok({ size: stats.size, each: each() })
  } catch (error) {
    return fail(failureFor(error))
  }
}

/**
 * The lines that are not blank, a few at a time, however an editor saved them. The last thing that
 * it gives is `unreadable` if the rest could not be read.
 */
export async function* linesIn(
  { size, each }: Chunks,
  maxLength: number,
): AsyncGenerator<Line[] | 'unreadable', undefined> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  let open: string | null = ''
  let [read, from] = [0, 0]
  const close = (to: number): Line[] => {
    const line = { text: open?.trimStart() ?? null, from, to: Math.min(1, to) }
    open = ''
    from = line.to
    return line.text === '' ? [] : [line]
  }
  const extend = (text: string): void => {
    open = open !== null && open.length + text.length <= maxLength ? open + text : null
  }
  try {
    for await (const chunk of each) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8')
      const text = decoder.decode(chunk, { stream: true })
      const lines: Line[] = []
      let start = 0
      for (const { 0: ending, index } of text.matchAll(/[\r\n]+/g)) {
        extend(text.slice(start, index))
        start = index + ending.length
        lines.push(...close((read + (chunk.length * start) / text.length) / size))
      }
      extend(text.slice(start))
      read += chunk.length
      if (lines.length > 0) yield lines
    }
  } catch {
    yield 'unreadable'
    return
  }
  extend(decoder?.decode() ?? '')
  const last = close(1)
  if (last.length > 0) yield last
}
