packages:
  - packages/*
  - tools/bench
  - examples

# esbuild ships its binary as an optional dependency, so its install script is not needed.
allowBuilds:
  esbuild: false
