packages:
  - packages/*
  - apps/*
  - bench
  - checks
  - examples/competition

# Their binaries come ready-made, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - rs-module-lexer
  - tree-sitter-c

# The web package names the engine by its version, so that `npm pack` gives a package that installs.
linkWorkspacePackages: true

updateNotifier: false
