//go:build e2e

package e2e

import (
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
)

func TestThePageSaysWhyItCannotRun(t *testing.T) {
	cutShort := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "1000")
		content("application/wasm", []byte("\x00asm"))(w, r)
	}
	for _, c := range []struct {
		name    string
		address string
		script  string // runs before the page's own
		want    string
	}{
		{name: "unknown level", address: host(t, nil) + "?level=dungeon", want: "dungeon"},
		{name: "unknown lesson", address: host(t, nil) + "?lesson=juggling", want: "juggling"},
		{name: "markup stays text", address: host(t, nil) + "?level=" + url.QueryEscape("<b>keep"), want: "<b>keep"},
		{name: "missing wasm", address: host(t, overrides{wasmFile: http.NotFound}), want: "offguard.wasm: the server answered 404"},
		{name: "broken download", address: host(t, overrides{wasmFile: cutShort}), want: "Could not download offguard.wasm"},
		{name: "a page in place of the wasm", address: host(t, overrides{wasmFile: content("text/html", []byte("<p>Welcome"))}), want: "something else"},
		{name: "missing wasm_exec", address: host(t, overrides{"wasm_exec.js": http.NotFound}), want: "wasm_exec.js"},
		{name: "opened as a file", address: "file://" + builtSite(t) + "/index.html", want: "make serve"},
		{name: "no WebAssembly", address: host(t, nil), script: "delete globalThis.WebAssembly", want: "no WebAssembly"},
		{name: "no WebGL", address: host(t, nil), script: "HTMLCanvasElement.prototype.getContext = () => null", want: "no WebGL"},
		{name: "panic", address: host(t, overrides{wasmFile: content("application/wasm", panickingWasm(t))}), want: "the lamps went out"},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := openTab(t)
			send(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: c.script})
			b.visit(c.address)
			eventually(func() bool { return b.shown("reason") != "" })
			b.player().look(strings.ReplaceAll(c.name, " ", "-"))
			if reason := b.shown("reason"); !strings.Contains(reason, c.want) || b.shown("loading") != "" {
				t.Errorf("the page says %q, want %q and no progress bar", b.shown("cover"), c.want)
			}
		})
	}
}

func panickingWasm(t *testing.T) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), wasmFile)
	cmd := exec.Command("go", "build", "-trimpath", "-o", path, "./testdata/panic")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}
