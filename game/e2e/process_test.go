//go:build e2e

package e2e

import (
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// transcript collects lines of output while a test reads them.
type transcript struct {
	mutex      sync.Mutex
	finished   []string
	unfinished string
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	lines := strings.Split(t.unfinished+string(data), "\n")
	t.finished, t.unfinished = append(t.finished, lines[:len(lines)-1]...), lines[len(lines)-1]
	return len(data), nil
}

func (t *transcript) lines() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return slices.Clone(t.finished)
}

func (t *transcript) lastLine() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if len(t.finished) == 0 {
		return ""
	}
	return t.finished[len(t.finished)-1]
}

// process is a program that runs until its test ends.
type process struct {
	name           string
	stdout, stderr transcript
	ended          chan struct{}
}

func startProcess(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{name: cmd.Path, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.stdout, &p.stderr
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v; make e2e names the packages to install", err)
	}
	go func() {
		_ = cmd.Wait() // any end before the test's is a failure, which lastLine reports
		close(p.ended)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // fails only if it has ended
		<-p.ended
	})
	return p
}

// lastLine returns the latest line of standard output, and fails the test if the program has ended.
func (p *process) lastLine(t *testing.T) string {
	t.Helper()
	select {
	case <-p.ended:
		t.Fatalf("%s ended:\n%s", p.name, strings.Join(p.stderr.lines(), "\n"))
	default:
	}
	return p.stdout.lastLine()
}

func (p *process) waitForLine(t *testing.T) (line string) {
	t.Helper()
	if !eventually(func() bool { line = p.lastLine(t); return line != "" }) {
		t.Fatalf("%s printed nothing; errors: %q", p.name, p.stderr.lines())
	}
	return line
}
