version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
  settings:
    errcheck:
      # A program cannot report that its own output has gone.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
