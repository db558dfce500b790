//go:build unix

package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

const victimVariable = "STORE_TEST_VICTIM"

// saveUntilKilled saves ever higher numbers to a file and a slot, and prints each once it is safe.
func saveUntilKilled(t *testing.T, path string) {
	f, s := openFile(t, path), open(t)
	for n := 1; ; n++ {
		f.Put(text(large(n, 100_000)))
		s.Put(Autosave, text(large(n, 100_000)))
		must(t, f.Flush())
		must(t, s.Flush())
		fmt.Println(n)
	}
}

func TestAKilledGameLeavesWholeRecordsAndNoLitterThatLasts(t *testing.T) {
	if path := os.Getenv(victimVariable); path != "" {
		saveUntilKilled(t, path)
	}
	home, path := fresh(t), filepath.Join(t.TempDir(), "run.save")
	for range 12 {
		victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		victim.Env = append(os.Environ(), victimVariable+"="+path)
		pipe, err := victim.StdoutPipe()
		must(t, err)
		must(t, victim.Start())
		out, safe := bufio.NewReader(pipe), 0
		_, err = fmt.Fscanln(out, &safe)
		time.Sleep(rand.N(20 * time.Millisecond))
		must(t, victim.Process.Kill())
		must(t, err)
		for err == nil {
			_, err = fmt.Fscanln(out, &safe)
		}
		_ = victim.Wait() // It was killed.

		s := open(t)
		told(t, s)
		inSlot, err := s.Get(Autosave)
		must(t, err)
		must(t, s.Close())
		inFile, err := ReadFile(path, judge)
		must(t, err)
		for _, got := range []string{string(inSlot), string(inFile)} {
			if got != large(safe, 100_000) && got != large(safe+1, 100_000) {
				t.Errorf("found %.10q after record %d was safe", got, safe)
			}
		}
	}
	openFile(t, path)
	if litter := len(contents(t, home, ".*")) + len(contents(t, filepath.Dir(path), ".*")); litter > 0 {
		t.Errorf("%d drafts are left", litter)
	}
}
