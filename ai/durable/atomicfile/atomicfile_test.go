//go:build unix

package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWriteFollowsLinksAndKeepsPermissions(t *testing.T) {
	before, err := os.Getwd()
	must(t, err)
	must(t, os.Chdir(t.TempDir()))
	defer func() { must(t, os.Chdir(before)) }()
	must(t, os.MkdirAll("deep/er", 0o700))
	must(t, os.Symlink("deep/er", "shortcut"))
	must(t, os.Symlink("../target", "deep/er/link"))
	must(t, Write("shortcut/link", []byte("through a dangling link")))
	must(t, os.Chmod("deep/target", 0o640))
	must(t, Write("shortcut/link", []byte("new")))

	data, err := os.ReadFile("deep/target")
	must(t, err)
	info, err := os.Stat("deep/target")
	must(t, err)
	if _, err := os.Readlink("deep/er/link"); err != nil || string(data) != "new" || info.Mode() != 0o640 {
		t.Errorf("the target holds %q with mode %v; the link gives %v", data, info.Mode(), err)
	}
}

func TestAFailureOrAKillLeavesTheOldFileAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	path, broken := filepath.Join(folder, "record"), errors.New("broken")
	must(t, Write(path, []byte("old")))
	orphan, err := newDraft(path)
	must(t, err)
	must(t, orphan.Close())
	Sweep(path)
	if err := Fill(path, func(*os.File) error { return broken }); !errors.Is(err, broken) {
		t.Errorf("Fill returned %v", err)
	}
	entries, err := os.ReadDir(folder)
	must(t, err)
	if data, err := os.ReadFile(path); string(data) != "old" || len(entries) != 1 {
		t.Errorf("the file holds %q, %v; the folder has %v", data, err, entries)
	}
}
