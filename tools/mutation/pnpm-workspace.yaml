# Stryker runs the workspace's own vitest.
autoInstallPeers: false
