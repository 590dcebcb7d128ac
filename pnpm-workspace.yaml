packages:
  - packages/*
allowBuilds:
  esbuild: true
