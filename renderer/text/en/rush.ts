export const rush = {}
