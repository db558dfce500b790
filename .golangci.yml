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
          files: ["${base-path}/ai/**", "!$test"]
          allow: [$gostd, offguard/ai/]
        the-simulation-knows-no-screen-store-or-session:
          list-mode: strict
          files: ["${base-path}/game/simulation/**", "!$test"]
          allow:
            - $gostd
            - github.com/solarlune/resolv
            - offguard/ai/
            - offguard/assets$
            - offguard/levels$
            - offguard/levels/geom$
            - offguard/levels/kinds$
            - offguard/game/simulation/
        the-world-knows-no-guards:
          list-mode: strict
          files: ["${base-path}/game/simulation/world/**", "!$test"]
          allow:
            - $gostd
            - github.com/solarlune/resolv
            - offguard/ai/nav$
            - offguard/ai/trace$
            - offguard/levels/geom$
            - offguard/levels$
        levels-know-no-game:
          list-mode: strict
          files: ["${base-path}/levels/**", "!$test"]
          allow:
            - $gostd
            - github.com/klauspost/compress/zstd
            - github.com/pelletier/go-toml/v2/unstable
            - github.com/tidwall/jsonc
            - golang.org/x/text/encoding/unicode
            - golang.org/x/text/transform
            - offguard/ai/
            - offguard/levels/geom$
            - offguard/levels/kinds$
            - offguard/levels/heist$
            - offguard/levels/tiled$
        the-overlay-knows-no-game:
          list-mode: strict
          files: ["${base-path}/overlay/**", "!${base-path}/overlay/ui/**"]
          allow:
            - $gostd
            - pgregory.net/rapid
            - github.com/hajimehoshi/ebiten/v2
            - offguard/ai/
            - offguard/overlay
        nor-does-its-kit:
          list-mode: lax
          files: ["${base-path}/overlay/ui/**"]
          deny:
            - {pkg: offguard/game, desc: any game can use the overlay}
            - {pkg: offguard/levels, desc: any game can use the overlay}
            - {pkg: offguard/assets, desc: any game can use the overlay}
        the-store-knows-only-bytes:
          list-mode: strict
          files: ["${base-path}/game/keeping/store/**", "!$test"]
          allow:
            - $gostd
            - go.etcd.io/bbolt
            - offguard/ai/durable/atomicfile$
        only-the-world-collides:
          list-mode: lax
          files: [$all, "!${base-path}/game/simulation/world/**"]
          deny:
            - pkg: github.com/solarlune/resolv
              desc: only game/simulation/world may use resolv
        only-the-store-has-a-database:
          list-mode: lax
          files: [$all, "!${base-path}/game/keeping/store/**"]
          deny:
            - pkg: go.etcd.io/bbolt
              desc: only game/keeping/store may use bbolt
        only-sound-opens-the-speakers:
          list-mode: lax
          files: [$all, "!${base-path}/game/screens/sound/**"]
          deny:
            - pkg: github.com/ebitengine/oto
              desc: only game/screens/sound may use oto
        only-the-command-line-parses-flags:
          list-mode: lax
          files: [$all, "!${base-path}/game/commands/cli/**"]
          deny:
            - pkg: github.com/spf13/cobra
              desc: only game/commands/cli may use cobra
        only-input-reads-devices:
          list-mode: lax
          files: [$all, "!${base-path}/overlay/ui/devices/**"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten/v2/inpututil
              desc: take keys and buttons from devices.State
        only-the-window-draws:
          list-mode: lax
          files:
            - $all
            - "!${base-path}/main*.go"
            - "!${base-path}/game/screens/**"
            - "!${base-path}/overlay/**"
            - "!${base-path}/game/tools/{pictures,frames}/**"
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: the simulation and the commands must run without Ebitengine
        runs-and-commands-know-no-screen:
          list-mode: lax
          files: ["${base-path}/game/{keeping,lessons,scenario,watch,words}/**", "${base-path}/game/commands/{cli,compare,dryrun,treefile}/**", "${base-path}/levels/**", "${base-path}/assets/**"]
          deny:
            - {pkg: offguard/game/screens, desc: it needs a window}
            - {pkg: offguard/overlay, desc: it needs a window}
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
