package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// fillDisk makes the system refuse to let any file grow past size, until free is called.
func fillDisk(t *testing.T, size uint64) (free func()) {
	var old syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &old))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: old.Max}))
	free = func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &old)) }
	t.Cleanup(free)
	return free
}

// readOnly makes a folder read-only for the rest of the test, which gives up being root.
func readOnly(t *testing.T, folder string) {
	must(t, os.Chmod(filepath.Dir(filepath.Dir(folder)), 0o755))
	must(t, os.Chmod(folder, 0o555))
	t.Cleanup(func() { must(t, os.Chmod(folder, 0o755)) })
	if os.Geteuid() == 0 {
		const nobody = 65534
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skipf("root can write anywhere: %v", err)
		}
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	}
}

func TestAFullDiskKeepsTheOldSaveAndCatchesUpWhenThereIsRoom(t *testing.T) {
	home := fresh(t)
	s := open(t)
	s.Put(Autosave, text("[before]"))
	must(t, s.Flush())
	free := fillDisk(t, 150_000)
	playsOnInMemory(t, s, "the disk is full")
	if stored, err := readDatabase(filepath.Join(home, mainName)); err != nil || string(stored[Autosave].newest) != "[before]" {
		t.Errorf("the file holds %.30q, %v", stored[Autosave].newest, err)
	}
	free()
	must(t, s.Close())
	expect(t, open(t), Autosave, large(2, 200_000), nil)
	if files := len(contents(t, home, "*")); files != 3 {
		t.Errorf("there are %d files", files)
	}
}

func TestARefusedRecordThatCannotBeKeptAsideStaysWhereItIs(t *testing.T) {
	fresh(t)
	played(t, Autosave, "[good]", "["+strings.Repeat("x", 200_000))
	free := fillDisk(t, 150_000)
	s := open(t)
	s.Put(Autosave, text("[small]"))
	if s.Close() == nil {
		t.Error("the slot was overwritten")
	}
	free()
	expect(t, open(t), Autosave, "[good]", errCut)
}

func TestAReadOnlyFolderIsStillRead(t *testing.T) {
	home := fresh(t)
	played(t, QuickSave, "[before]")
	readOnly(t, home)
	s := open(t)
	expect(t, s, QuickSave, "[before]", nil)
	playsOnInMemory(t, s, "is read-only")
	if _, err := OpenFile(filepath.Join(home, "run.save"), judge, false); err == nil {
		t.Error("a file that cannot be written was not refused up front")
	}
}

func TestAFullDiskLeavesAFileAsItWas(t *testing.T) {
	folder := t.TempDir()
	f, err := OpenFile(filepath.Join(folder, "run.save"), judge, false)
	must(t, err)
	must(t, f.Write([]byte("[before]")))
	fillDisk(t, 150_000)
	f.Put(text(large(1, 200_000)))
	if err := f.Flush(); err == nil || !strings.Contains(err.Error(), "run.save: ") {
		t.Errorf("Flush returned %v", err)
	}
	if got := contents(t, folder, "*"); !slices.Equal(got, []string{"[before]"}) {
		t.Errorf("the folder holds %.30q", got)
	}
}

func TestTheUsersOwnFoldersAreTheDefault(t *testing.T) {
	home := t.TempDir()
	t.Setenv(homeVariable, "")
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("HOME", home)
	played(t, Settings, "loud")
	_, err := os.Stat(filepath.Join(home, ".config", "offguard", mainName))
	must(t, err)
	for _, folder := range []string{home, filepath.Join(home, "Downloads")} {
		must(t, os.MkdirAll(folder, 0o700))
		if where, err := Export("run.replay", []byte("x")); err != nil || filepath.Dir(where) != folder {
			t.Errorf("exported to %q, %v", where, err)
		}
	}
	t.Setenv("HOME", "")
	playsOnInMemory(t, open(t), homeVariable)
}
