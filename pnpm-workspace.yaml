packages:
  - packages/*
  - services/*

allowBuilds:
  esbuild: true
  msgpackr-extract: false

# Scripts set environment variables the same way on every platform.
shellEmulator: true
updateNotifier: false
