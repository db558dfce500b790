export CGO_ENABLED := 0

BINARY  ?= offguard$(shell go env GOEXE)
WEB_DIR ?= dist/web
PORT    ?= 8080

VILLAGE_DIR ?= dist/village

# The linter is kept outside the checkout. Building it takes minutes, so conda-forge's is tried first.
LINTER_VERSION := 2.12.2
LINTER_DIR     ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/offguard/golangci-lint-$(LINTER_VERSION)
LINTER         := $(LINTER_DIR)/bin/golangci-lint

.PHONY: help run test build web serve village village-web village-serve dist fuzz lint vet e2e soak mutants kills limits sequences platforms solutions bench pictures

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

run: ## Play the game; ARGS="play my-keep.tmx" passes arguments
	go run . $(ARGS)

test: ## Run the tests that need no display
	go test ./... offguard/ai/...
	cd game/tools/bench && go test ./...

build: ## Build ./offguard
	go build -o "$(BINARY)" .

WASM = GOOS= GOARCH= go run ./game/tools/wasm $(WASM_FLAGS)

# The page is told the size of the game, because a host that compresses it does not say.
web: ## Write the static site to dist/web/
	mkdir -p "$(WEB_DIR)"
	$(WASM) -o "$(WEB_DIR)/offguard.wasm" .
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" assets/web/*.js "$(WEB_DIR)"
	sed "s/WASM_BYTES/$$(wc -c < "$(WEB_DIR)/offguard.wasm" | tr -d ' ')/" assets/web/index.html > "$(WEB_DIR)/index.html"

serve: web ## Serve the site on localhost; PORT=8080
	go run ./game/tools/serve -port $(PORT) "$(WEB_DIR)"

village: ## Play the second game, which attaches the overlay to agents of its own
	go run ./overlay/example

village-web: ## Write that game's site to dist/village/
	mkdir -p "$(VILLAGE_DIR)"
	$(WASM) -o "$(VILLAGE_DIR)/village.wasm" ./overlay/example
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" overlay/example/index.html "$(VILLAGE_DIR)"

village-serve: village-web ## Serve it on localhost; PORT=8080
	go run ./game/tools/serve -port $(PORT) "$(VILLAGE_DIR)"

dist: ## Write every platform's archive, the web zip and their checksums to dist/
	go run ./game/tools/release

lint: $(LINTER) ## Run golangci-lint on the desktop and browser builds, the tests and the benchmarks
	"$(LINTER)" run ./...
	cd ai && "$(LINTER)" run ./...
	GOOS=js GOARCH=wasm "$(LINTER)" run . ./game/commands/page ./game/keeping/store
	cd game/tools/bench && "$(LINTER)" run ./...

$(LINTER):
	micromamba create -q -y -p "$(LINTER_DIR)" -c conda-forge golangci-lint=$(LINTER_VERSION) || \
		GOBIN="$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINTER_VERSION)

vet: ## Run go vet for the desktop and the browser
	GOOS=linux go vet -tags e2e ./... offguard/ai/...
	GOOS=js GOARCH=wasm go vet ./...

e2e: ## Drive the real window and the real page (Linux); SCREENSHOTS=folder keeps pictures
	@bash .ci/packages
	OFFGUARD_SCREENSHOTS="$(abspath $(or $(SCREENSHOTS),$(OFFGUARD_SCREENSHOTS)))" go test -tags e2e -count 1 -timeout 30m -v ./game/e2e $(ARGS)

soak: ## Run 10 million guard-ticks of chaos over the shipped levels
	go test -count 1 -v -run Soak ./game/simulation/sim -soak 10000000

mutants: ## Break each action of the shipped minds in turn, and see that a scenario fails; FILES='*.xml'
	go test -count 1 -v -run EveryMutant ./game/scenario -mutate '$(or $(FILES),*)'

FUZZTIME ?= 1m

fuzz: ## Fuzz each reader of files; FUZZTIME=1m
	@go test -list '^Fuzz' ./... offguard/ai/... | awk '/^Fuzz/ { names[n++] = $$1 } /^ok/ { while (n) print $$2, names[--n] }' | \
	while read -r package name; do go test "$$package" -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x || exit; done

kills: ## Kill 200 runs while they save, and resume each
	go test -count 1 -timeout 30m -run Killed ./game/commands/cli -kills 200

sequences: ## Drive the screens through 2,000 random sequences, beside a model of what must be kept
	go test -count 1 -timeout 30m -run LosesWork ./game/screens/scene -sequences 2000

limits: ## Load, play, save and resume a file at each stated limit, the slow ones included
	go test -count 1 -timeout 30m -v -run AtItsLimit ./game/commands/cli -limits

IN_NODE := PATH="$$(go env GOROOT)/lib/wasm:$$PATH" GOOS=js GOARCH=wasm
VERIFY   = go test -count 1 $(1) ./game/keeping/save -run AnotherPlatform -replay "$(CURDIR)/dist/platforms.replay"

platforms: ## Verify one replay on amd64, GOAMD64=v3, wasm and arm64, and test the browser's store (Linux on amd64)
	@bash .ci/packages
	mkdir -p dist
	go run . sim courtyard --player bot --chaos --guards 24 --ticks 6000 --record dist/platforms.replay
	$(call VERIFY)
	GOAMD64=v3 $(call VERIFY)
	GOARCH=arm64 $(call VERIFY,-exec qemu-aarch64)
	$(IN_NODE) $(call VERIFY)
	GOARCH=arm64 go test -count 1 -exec qemu-aarch64 ./levels/heist -run AlwaysHas
	$(IN_NODE) go test -count 1 ./levels/heist -run AlwaysHas
	$(IN_NODE) go test ./game/keeping/store

solutions: ## Remake the missions' winning replays, with offguard solve
	go run ./game/tools/solutions

ON_A_DISPLAY = $(if $(DISPLAY)$(filter-out linux,$(shell go env GOHOSTOS)),,xvfb-run -a -s '-screen 0 1920x1200x24' )

bench: web ## Measure trees, paths, the crowd, wasm, growth, a frame, and the page
	cd game/tools/bench && go run .
	$(ON_A_DISPLAY)go run ./game/tools/frames
	go run ./game/tools/pages -site "$(WEB_DIR)"

pictures: ## Regenerate the pictures in docs/
	$(ON_A_DISPLAY)go run ./game/tools/pictures
