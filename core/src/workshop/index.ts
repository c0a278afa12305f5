export * from './editing.ts'
export * from './generator/generate.ts'
export * from './generator/names.ts'
export * from './generator/orders.ts'
