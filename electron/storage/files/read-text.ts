import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { errorCode } from './error-code.ts'

export type ReadFailure = 'missing' | 'folder' | 'unreadable' | 'too-large'

const CHUNK_BYTES = 64 * 1024
const PIPE_WAIT_MS = 5

/** UTF-8, or UTF-16 where a byte order mark says so, with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replaceAll(/\r\r\n|\r\n?/g, '\n')
}

function readChunk(file: number, chunk: Uint8Array): number {
  for (;;) {
    try {
      return readSync(file, chunk)
    } catch (error) {
      // Windows ends a pipe with an error. Elsewhere a pipe may be set not to wait for its writer.
      if (errorCode(error) === 'EOF') return 0
      if (errorCode(error) !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_WAIT_MS)
    }
  }
}

function readAll(
  file: number,
  maxBytes: number,
  chunkBytes = CHUNK_BYTES,
): Result<Uint8Array, ReadFailure> {
  // A pipe or a device gives no size, so the limit is also kept while reading.
  const chunk = Buffer.allocUnsafe(chunkBytes)
  const chunks: Buffer[] = []
  let total = 0
  for (let count = readChunk(file, chunk); count > 0; count = readChunk(file, chunk)) {
    total += count
    if (total > maxBytes) return fail('too-large')
    chunks.push(Buffer.from(chunk.subarray(0, count)))
  }
  return ok(Buffer.concat(chunks))
}

export function failureFor(error: unknown): ReadFailure {
  const code = errorCode(error)
  if (code === 'ENOENT' || code === 'ENOTDIR') return 'missing'
  return code === 'EISDIR' ? 'folder' : 'unreadable'
}

export function readBytes(path: string, maxBytes: number): Result<Uint8Array, ReadFailure> {
  let file: number | undefined
  try {
    // Node gives a child a socket as its input, and a socket cannot be opened again by name.
    if (path === '/dev/stdin') return readAll(0, maxBytes)
    file = openSync(path, 'r')
    const stats = fstatSync(file)
    if (stats.isDirectory()) return fail('folder')
    if (stats.size > maxBytes) return fail('too-large')
    return readAll(file, maxBytes, stats.isFile() && stats.size > 0 ? stats.size : CHUNK_BYTES)
  } catch (error) {
    return fail(failureFor(error))
  } finally {
    if (file !== undefined) closeSync(file)
  }
}

export function readText(path: string, maxBytes: number): Result<string, ReadFailure> {
  const bytes = readBytes(path, maxBytes)
  return bytes.ok ? ok(decodeText(bytes.value)) : bytes
}
