packages:
  - packages/*

# The toolchain needs Node 22 or later, so it comes as a dependency and works where only Node 20 is installed.
allowBuilds:
  node: true
  protobufjs: false
  tree-sitter-bash: false
permissions:
  tsdown:
    skills: false
verifyDepsBeforeRun: install
