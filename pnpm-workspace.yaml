packages:
  - packages/*
  - apps/*
  - bench
  - checks

# Its binary comes as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# The web package names the engine by its version, so that `npm pack` gives a package that installs.
linkWorkspacePackages: true

updateNotifier: false
