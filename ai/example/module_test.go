package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAnotherModuleRunsTheExampleWithNothingButTheStandardLibrary(t *testing.T) {
	manual := read(t, "../../docs/ai.md")
	goMod := regexp.MustCompile("(?s)```\\w*\n(module .*?)```").FindStringSubmatch(manual)
	checkout, err := filepath.Abs("../..")
	if goMod == nil || err != nil {
		t.Fatal("docs/ai.md has no go.mod", err)
	}
	parent := t.TempDir()
	if err := os.Symlink(checkout, filepath.Join(parent, "offguard")); err != nil {
		t.Skip("the checkout cannot be linked beside the module:", err)
	}
	module := filepath.Join(parent, "sentry")
	if err := os.Mkdir(module, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"go.mod": goMod[1], "main.go": read(t, "main.go")} {
		if err := os.WriteFile(filepath.Join(module, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	goTool := func(args ...string) string {
		cmd := exec.Command("go", args...)
		// With no modules to be had, the build fails if it needs one.
		cmd.Dir, cmd.Env = module, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOMODCACHE="+filepath.Join(parent, "modules"))
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("go %s: %v\n%s", args, err, output)
		}
		return string(output)
	}
	if output := goTool("run", "."); !strings.Contains(manual, "```text\n"+output+"```") {
		t.Errorf("it printed what the manual does not show:\n%s", output)
	}
	for _, path := range strings.Fields(goTool("list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".", "offguard/ai/...")) {
		if path != "sentry" && !strings.HasPrefix(path+"/", "offguard/ai/") {
			t.Errorf("it compiles %s", path)
		}
	}
}
