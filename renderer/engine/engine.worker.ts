import { JOBS } from './jobs.ts'
import type { JobName, Order, Reply } from './protocol.ts'

function work<Name extends JobName>({ name, input }: Order<Name>): void {
  const reply = (message: Reply<Name>): void => postMessage(message)
  reply({ kind: 'done', output: JOBS[name](input, (news) => reply({ kind: 'news', news })) })
}

addEventListener('message', ({ data }: MessageEvent<Order<JobName>>) => work(data))
