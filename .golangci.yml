version: "2"
run:
  timeout: 30m
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    testifylint:
      # Both stop a test where it can go on and report more.
      disable: [require-error, go-require]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
