import { type Commission, paintScenery } from './paint.ts'

addEventListener('message', ({ data }: MessageEvent<Commission>) => {
  const picture = paintScenery(data)
  postMessage(picture, { transfer: [picture] })
})
