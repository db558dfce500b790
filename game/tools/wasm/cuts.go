package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// cut takes out of the standard library something that a page can do without. Most are linked only for Ebitengine.
type cut struct{ file, text, replacement string }

const leftOut = `panic("game/tools/wasm left this out of the browser's build");`

var cuts = []cut{
	// The shaders' templates call no methods. While any could, the linker keeps every exported method of every type.
	{"text/template/exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"},
	// It finds the engine's source, for a line in a debugging log.
	opening("go/build/build.go", "func (ctxt *Context) Import(path string, srcDir string, mode ImportMode) (*Package, error) {", "return nil, errors.ErrUnsupported;"),
	{"go/build/build.go", "var Default Context = defaultContext()", "var Default Context"},
	// The shaders' compiler finds what names mean for itself.
	{"go/parser/parser.go", "if p.mode&SkipObjectResolution == 0 {", "if false {"},
	// It converts shaders whose unit is not pixels.
	opening("go/printer/printer.go", "nodeSizes map[ast.Node]int) (err error) {", leftOut),
	// It packs the textures, if a variable of the environment names a key for that.
	opening("archive/zip/writer.go", "func (w *Writer) Close() error {", leftOut),
	// Only a guest of the engine's virtual machine uses gob, but every start sets it up.
	{"encoding/gob/type.go", "tWireType = mustGetTypeInfo(wireTypeType).id", "tWireType typeId"},
	{"encoding/gob/type.go", "checkId(16, tWireType)", "return"},
	// No pattern names a script, as \p{Greek} would.
	{"regexp/syntax/parse.go", "t := unicode.Scripts[name]; t != nil", "t := unicode.Letter; false"},
	// Nothing reads the runtime's traces or metrics.
	opening("runtime/traceruntime.go", "func traceEnabled() bool {", "return false;"),
	opening("runtime/metrics.go", "func godebug_registerMetric(name string, read func() uint64) {", "return;"),
	// A heap under 40 MB is not collected, so there is no collection during start-up, and few after it.
	{"runtime/mgcpacer.go", "(1-goexperiment.HeapMinimum512KiBInt)*(4<<20)", "(1-goexperiment.HeapMinimum512KiBInt)*(40<<20)"},
}

// opening puts a statement first in a function, so that the compiler drops the rest.
func opening(file, signature, statement string) cut {
	return cut{file, signature, signature + statement}
}

// apply reports false if the source is not as the cut expects.
func (c cut) apply(source string) (string, bool) {
	return strings.Replace(source, c.text, c.replacement, 1), strings.Count(source, c.text) == 1
}

// writeCuts writes the changed files to a folder, and returns the path of their list for go build's -overlay.
func writeCuts(root, folder string) (string, error) {
	replace := map[string]string{}
	for i, c := range cuts {
		original, changed := filepath.Join(root, "src", c.file), filepath.Join(folder, fmt.Sprint(i, ".go"))
		source, _ := os.ReadFile(cmp.Or(replace[original], original)) // if it has gone, the cut does not fit
		text, fits := c.apply(string(source))
		if !fits {
			log.Printf("%s differs in this version of Go, so the download will be larger", c.file)
			continue
		}
		if err := os.WriteFile(changed, []byte(text), 0o644); err != nil {
			return "", err
		}
		replace[original] = changed
	}
	list, _ := json.Marshal(map[string]any{"Replace": replace}) // they are strings
	path := filepath.Join(folder, "overlay.json")
	return path, os.WriteFile(path, list, 0o644)
}

// goRoot returns a path to Go's own files. Go takes no overlay for the module cache, so a
// toolchain that it has downloaded is reached through a link in a folder.
func goRoot(folder string) (string, error) {
	output, err := exec.Command("go", "env", "GOROOT", "GOMODCACHE").Output()
	root, cache, _ := strings.Cut(strings.TrimSpace(string(output)), "\n")
	if err != nil || !strings.HasPrefix(root, cache) {
		return root, err
	}
	link := filepath.Join(folder, "goroot")
	return link, os.Symlink(root, link)
}
