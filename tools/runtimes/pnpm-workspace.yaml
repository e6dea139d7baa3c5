# Each script only links the binary that comes in an optional dependency.
allowBuilds:
  bun: true
  deno: true
  workerd: true
