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
        the-simulation-knows-no-screen-store-or-session:
          list-mode: strict
          files: ["${base-path}/game/{geom,world,guard,sim,bot}/**", "!$test"]
          allow:
            - $gostd
            - github.com/solarlune/resolv
            - offguard/ai/
            - offguard/assets$
            - offguard/levels$
            - offguard/game/geom$
            - offguard/game/world$
            - offguard/game/guard$
            - offguard/game/sim$
        the-world-knows-no-guards:
          list-mode: strict
          files: ["${base-path}/game/{geom,world}/**", "!$test"]
          allow:
            - $gostd
            - github.com/solarlune/resolv
            - offguard/ai/nav$
            - offguard/ai/trace$
            - offguard/game/geom$
            - offguard/levels$
        levels-know-no-game:
          list-mode: strict
          files: ["${base-path}/levels/*.go", "${base-path}/levels/tiled/**", "!$test"]
          allow:
            - $gostd
            - github.com/klauspost/compress/zstd
            - github.com/tidwall/jsonc
            - offguard/ai/
            - offguard/game/geom$
            - offguard/levels/tiled$
        the-store-knows-only-bytes:
          list-mode: strict
          files: ["${base-path}/game/store/**", "!$test"]
          allow:
            - $gostd
            - go.etcd.io/bbolt
            - offguard/ai/durable/atomicfile$
        only-the-world-collides:
          list-mode: lax
          files: [$all, "!${base-path}/game/world/**"]
          deny:
            - pkg: github.com/solarlune/resolv
              desc: only game/world may use resolv
        only-the-store-has-a-database:
          list-mode: lax
          files: [$all, "!${base-path}/game/store/**"]
          deny:
            - pkg: go.etcd.io/bbolt
              desc: only game/store may use bbolt
        only-the-kit-has-widgets:
          list-mode: lax
          files: [$all, "!${base-path}/game/ui/widgets/**"]
          deny:
            - pkg: github.com/ebitenui/ebitenui
              desc: only game/ui/widgets may use ebitenui
        only-sound-opens-the-speakers:
          list-mode: lax
          files: [$all, "!${base-path}/game/sound/**"]
          deny:
            - pkg: github.com/ebitengine/oto
              desc: only game/sound may use oto
        only-the-command-line-parses-flags:
          list-mode: lax
          files: [$all, "!${base-path}/game/cli/**"]
          deny:
            - pkg: github.com/spf13/cobra
              desc: only game/cli may use cobra
        only-input-reads-devices:
          list-mode: lax
          files: [$all, "!${base-path}/game/input/**"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten/v2/inpututil
              desc: take keys and buttons from input.Devices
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
        runs-and-commands-know-no-screen:
          list-mode: lax
          files: ["${base-path}/game/{session,save,settings,cli,dryrun,treefile,lessons,words}/**", "${base-path}/levels/**", "${base-path}/assets/**"]
          deny:
            - {pkg: offguard/game/scene, desc: it needs a window}
            - {pkg: offguard/game/view, desc: it needs a window}
            - {pkg: offguard/game/input, desc: it needs a window}
            - {pkg: offguard/game/ui, desc: it needs a window}
            - {pkg: offguard/game/menu, desc: it needs a window}
            - {pkg: offguard/game/editor, desc: it needs a window}
            - {pkg: offguard/game/classroom, desc: it needs a window}
            - {pkg: offguard/game/sound, desc: it needs a window}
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
