package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// elsewhere copies a program to a module beside the checkout, with the manual's go.mod, and returns a way to run go there.
func elsewhere(t *testing.T, folder string) func(args ...string) string {
	goMod := regexp.MustCompile("(?s)```\\w*\n(module .*?)```").FindStringSubmatch(read(t, "../../docs/ai.md"))
	checkout, err := filepath.Abs("../..")
	if goMod == nil || err != nil {
		t.Fatal("docs/ai.md has no go.mod", err)
	}
	parent := t.TempDir()
	if err := os.Symlink(checkout, filepath.Join(parent, "offguard")); err != nil {
		t.Skip("the checkout cannot be linked beside the module:", err)
	}
	module := filepath.Join(parent, "sentry")
	if err := errors.Join(os.CopyFS(module, os.DirFS(folder)), os.WriteFile(filepath.Join(module, "go.mod"), []byte(goMod[1]), 0o600)); err != nil {
		t.Fatal(err)
	}
	return func(args ...string) string {
		cmd := exec.Command("go", args...)
		// With no modules to be had, the build fails if it needs one.
		cmd.Dir, cmd.Env = module, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOMODCACHE="+filepath.Join(parent, "modules"))
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("go %s: %v\n%s", args, err, output)
		}
		return string(output)
	}
}

func TestTheManualShowsEachProgramAndWhatItPrintsInAnotherModule(t *testing.T) {
	for folder, page := range map[string]string{"cat": "ai.md", ".": "parts.md"} {
		_, program, _ := strings.Cut(read(t, folder+"/main.go"), "\n")
		for _, block := range []string{"```go\n" + program + "```", "```text\n" + elsewhere(t, folder)("run", ".") + "```"} {
			if !strings.Contains(read(t, "../../docs/"+page), block) {
				t.Errorf("docs/%s lacks\n%s", page, block)
			}
		}
	}
}

func TestTheLibraryNeedsNothingButTheStandardOne(t *testing.T) {
	for _, path := range strings.Fields(elsewhere(t, "cat")("list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", "offguard/ai/...")) {
		if !strings.HasPrefix(path+"/", "offguard/ai/") {
			t.Errorf("it compiles %s", path)
		}
	}
}

func TestAGameWrittenForTheFirstReleasePlaysAsItDid(t *testing.T) {
	if got := elsewhere(t, "testdata/colony")("run", "."); got != "stock 301\n" {
		t.Errorf("it printed %q", got)
	}
}
