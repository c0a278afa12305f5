import { type Commission, paintScenery } from './paint.ts'

addEventListener('message', ({ data }: MessageEvent<Commission>) => {
  void paintScenery(data).then((picture) => postMessage(picture))
})
