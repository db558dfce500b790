//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func openFile(t *testing.T, path string) *File {
	t.Helper()
	f, err := OpenFile(path, judge, true)
	must(t, err)
	return f
}

func TestAFileKeepsItsPreviousRecordAndOffersItWhenTheNewestIsBad(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.save")
	if _, err := ReadFile(path, judge); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
	must(t, os.WriteFile(path, nil, 0o600))
	f := openFile(t, path)
	for _, record := range []string{"[1]", "[2]", "[3]", "[3]"} {
		f.Put(text(record))
		must(t, f.Flush())
	}
	if got, err := ReadFile(path, judge); string(got) != "[3]" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	must(t, os.Truncate(path, 2))
	if got, err := ReadFile(path, judge); string(got) != "[2]" || !errors.Is(err, errCut) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWhatIsNotOursIsNeverOverwritten(t *testing.T) {
	folder := t.TempDir()
	at := func(name string) string { return filepath.Join(folder, name) }
	must(t, os.WriteFile(at("letter"), []byte("Dear"), 0o600))
	must(t, os.Symlink("loop", at("loop")))
	for _, path := range []string{at("letter"), at("loop"), at("missing/run"), folder} {
		if _, err := OpenFile(path, judge, true); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("opening %s gave %v", path, err)
		}
	}

	must(t, os.WriteFile(at("run.prev"), []byte("notes"), 0o600))
	f := openFile(t, at("run"))
	must(t, f.Write([]byte("[1]")))
	must(t, f.Write([]byte("[2]")))
	must(t, os.WriteFile(at("run"), []byte("put here since"), 0o600))
	if err := f.Write([]byte("[3]")); !errors.Is(err, errForeign) {
		t.Errorf("Write returned %v", err)
	}
	must(t, os.Remove(at("loop")))
	if got := contents(t, folder, "*"); !slices.Equal(got, []string{"Dear", "put here since", "notes"}) {
		t.Errorf("the folder holds %q", got)
	}
}
