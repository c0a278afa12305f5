import type { JobName, Jobs, Order, Reply } from './protocol.ts'

/** One worker stays warm this long, for the next hint. */
const IDLE_MS = 15_000

let spare: { readonly worker: Worker; readonly timer: ReturnType<typeof setTimeout> } | null = null

function hire(): Worker {
  if (!spare) return new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' })
  const { worker, timer } = spare
  clearTimeout(timer)
  spare = null
  return worker
}

function release(worker: Worker): void {
  if (spare) worker.terminate()
  else spare = { worker, timer: setTimeout(() => hire().terminate(), IDLE_MS) }
}

/** Each job has a worker to itself, so none waits for another, and an abort ends it at once. */
export function runJob<Name extends JobName>(
  order: Order<Name>,
  signal: AbortSignal,
  onNews?: (news: Jobs[Name]['news']) => void,
): Promise<Jobs[Name]['output']> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    const worker = hire()
    const job = new AbortController()
    const whileRunning = { signal: job.signal }
    const fail = (reason: unknown): void => {
      job.abort()
      worker.terminate()
      reject(reason)
    }
    const hear = ({ data }: MessageEvent<Reply<Name>>): void => {
      if (data.kind === 'news') return onNews?.(data.news)
      job.abort()
      release(worker)
      resolve(data.output)
    }
    const hearError = (event: ErrorEvent): void => {
      event.preventDefault()
      fail(new Error(event.message || 'the engine did not start'))
    }
    signal.addEventListener('abort', () => fail(signal.reason), whileRunning)
    worker.addEventListener('message', hear, whileRunning)
    worker.addEventListener('error', hearError, whileRunning)
    worker.postMessage(order)
  })
}
