# Keeps this folder out of the workspace above it.
packages: []
ignoreScripts: true
# Portkey does not start with later versions.
overrides:
  "@hono/node-server": 1.13.8
