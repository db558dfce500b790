// Wasm builds a program for the browser, as small as it can be without slowing its frames.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

// hot are the packages whose code runs on every tick or frame. The rest are compiled without inlining, which
// makes them a fifth smaller.
var hot = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "internal/byteorder", "internal/chacha8rand", "internal/goarch",
	"internal/stringslite", "internal/sync", "sync/...", "syscall/js", "math", "math/bits", "math/rand/v2", "unicode/utf8", "encoding/binary", "image", "image/color",
	"compress/flate", "crypto/internal/fips140/sha256", "crypto/internal/fips140deps/byteorder",

	engine, engine + "/internal/atlas", engine + "/internal/buffered", engine + "/internal/graphics", engine + "/internal/graphicscommand",
	engine + "/internal/graphicsdriver/...", engine + "/internal/mipmap", "github.com/solarlune/resolv",

	"offguard/ai/action", "offguard/ai/agent", "offguard/ai/blackboard", "offguard/ai/bt", "offguard/ai/internal/compact", "offguard/ai/mind", "offguard/ai/nav", "offguard/ai/random",
	"offguard/ai/codec", "offguard/ai/script", "offguard/ai/trace", "offguard/ai/utility",
	"offguard/levels/geom", "offguard/levels", "offguard/game/simulation/world", "offguard/game/simulation/guard", "offguard/game/simulation/sim",
	"offguard/assets/art", "offguard/assets/sound", "offguard/game/screens/sound", "offguard/game/screens/view", "offguard/overlay/ui",
}

const engine = "github.com/hajimehoshi/ebiten/v2"

func main() {
	out := flag.String("o", "main.wasm", "the `file` to write")
	names := flag.Bool("names", false, "keep the functions' names, for a profiler")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("wasm: ")
	if flag.NArg() != 1 {
		log.Fatal("usage: wasm [-o FILE] [-names] PACKAGE")
	}
	if err := build(flag.Arg(0), *out, *names); err != nil {
		log.Fatal(err)
	}
}

func build(program, out string, names bool) (err error) {
	work, err := os.MkdirTemp("", "offguard-wasm-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	root, err := goRoot(work)
	if err != nil {
		return err
	}
	overlay, err := writeCuts(root, work)
	if err != nil {
		return err
	}

	linked := filepath.Join(work, "linked.wasm")
	args := []string{"build", "-trimpath", "-o", linked, "-overlay", overlay, "-gcflags=all=-l"}
	for _, pattern := range hot {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if !names {
		args = append(args, "-ldflags=-s -w")
	}
	compile := exec.Command("go", append(args, program)...)
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOROOT="+root), os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	module, err := os.ReadFile(linked)
	if err != nil {
		return err
	}
	if module, err = pack(module); err != nil {
		return err
	}
	return os.WriteFile(out, module, 0o644)
}
