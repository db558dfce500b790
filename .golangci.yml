version: "2"

run:
  build-tags: [e2e]
  relative-path-mode: cfg
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    gocritic:
      disabled-checks: [appendAssign]
    depguard:
      rules:
        ai-stands-alone:
          list-mode: strict
          files: ["${base-path}/ai/**", "!${base-path}/ai/bench/**", "!$test"]
          allow: [$gostd, offguard/ai/]
        only-the-world-collides:
          list-mode: lax
          files: [$all, "!${base-path}/game/world/**"]
          deny:
            - pkg: github.com/solarlune/resolv
              desc: only game/world may use resolv
        only-the-window-draws:
          list-mode: lax
          files:
            - $all
            - "!${base-path}/main*.go"
            - "!${base-path}/game/{view,input,ui,scene,menu,editor,classroom}/**"
            - "!${base-path}/overlay/**"
            - "!${base-path}/docs/pictures/**"
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: the simulation and the commands must run without Ebitengine
  exclusions:
    presets: [common-false-positives, std-error-handling]
    rules:
      # Tests misspell names on purpose, to check the suggestions.
      - linters: [misspell]
        path: _test\.go

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [offguard]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
