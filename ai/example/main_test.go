package main

import (
	"os"
	"path/filepath"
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

func TestTheManualShowsThisProgramAndWhatItPrints(t *testing.T) {
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = output
	main()
	os.Stdout = stdout
	if err := output.Close(); err != nil {
		t.Fatal(err)
	}

	manual := read(t, "../../docs/ai.md")
	_, program, _ := strings.Cut(read(t, "main.go"), "\n")
	for _, block := range []string{"```go\n" + program + "```", "```text\n" + read(t, output.Name()) + "```"} {
		if !strings.Contains(manual, block) {
			t.Errorf("docs/ai.md lacks\n%s", block)
		}
	}
}
