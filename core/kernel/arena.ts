// The memory of one pass. The next pass uses the same again.
let next: usize = 0

export function freeAll(): void {
  next = (__heap_base + 63) & ~63
}

export function reserve(bytes: usize): usize {
  const start = next
  next = (start + bytes + 63) & ~63
  const short = i32(next >> 16) + 1 - memory.size()
  if (short > 0 && memory.grow(short) < 0) unreachable()
  return start
}
