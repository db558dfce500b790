package main

import (
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// releasedCommit is the last release, beside which the crowd is timed.
const releasedCommit = "81bb827"

//go:embed laps.go clock_*.go
var lapSources embed.FS

// releasedPaths gives the import paths that the release had.
var releasedPaths = strings.NewReplacer("game/simulation/", "game/", "game/keeping/", "game/")

// buildReleased builds [runLaps] against the release, in a folder. It needs git, and the repository's history.
func buildReleased(dir string) (program string, err error) {
	run := func(in string, command ...string) {
		if err != nil {
			return
		}
		c := exec.Command(command[0], command[1:]...)
		c.Dir = in
		if output, failure := c.CombinedOutput(); failure != nil {
			err = fmt.Errorf("%s: %w: %s", command[0], failure, output)
		}
	}
	run(dir, "git", "clone", "--quiet", "--shared", "--no-checkout", must(filepath.Abs("../../..")), ".")
	run(dir, "git", "checkout", "--quiet", releasedCommit)
	source, program := filepath.Join(dir, "laps"), filepath.Join(dir, "laps.exe")
	check(os.Mkdir(source, 0o700))
	check(os.WriteFile(filepath.Join(source, "main.go"), []byte("package main\n\nfunc main() { runLaps() }\n"), 0o600))
	for _, file := range must(lapSources.ReadDir(".")) {
		text := releasedPaths.Replace(string(must(lapSources.ReadFile(file.Name()))))
		check(os.WriteFile(filepath.Join(source, file.Name()), []byte(text), 0o600))
	}
	run(source, "go", "build", "-o", program)
	return program, err
}
