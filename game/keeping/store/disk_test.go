//go:build !js

package store

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

const secondCopy = "another copy of the game"

func fresh(t *testing.T) string {
	home := filepath.Join(t.TempDir(), "home")
	t.Setenv(homeVariable, home)
	return home
}

func freshAsReleased(t *testing.T) {
	home := fresh(t)
	must(t, os.Mkdir(home, 0o700))
	must(t, os.WriteFile(filepath.Join(home, mainName), readReleased(t, mainName), 0o600))
}

func keptAside(t *testing.T) []string { return contents(t, os.Getenv(homeVariable), "*.kept") }

func contents(t *testing.T, folder, pattern string) (texts []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, pattern))
	must(t, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		texts = append(texts, string(data))
	}
	return texts
}

func alter(t *testing.T, path string, change func([]byte) []byte) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	data = change(data)
	must(t, os.WriteFile(path, data, 0o600))
	return string(data)
}

func TestADamagedFileIsNamedAndKeptAndTheSpareLoaded(t *testing.T) {
	page := os.Getpagesize()
	for name, c := range map[string]struct {
		damage func([]byte) []byte
		notice string
	}{
		"emptied":     {func([]byte) []byte { return nil }, "truncated"},
		"cut early":   {func(b []byte) []byte { return b[:100] }, "truncated"},
		"cut late":    {func(b []byte) []byte { return b[:6*page] }, "truncated"},
		"overwritten": {func(b []byte) []byte { return bytes.Repeat([]byte("?"), len(b)) }, "corrupt"},
		"zeroed":      {func(b []byte) []byte { clear(b[2*page:]); return b }, "corrupt"},
	} {
		t.Run(name, func(t *testing.T) {
			home := fresh(t)
			played(t, Autosave, large(1, 50_000), large(2, 50_000))
			want := alter(t, filepath.Join(home, mainName), c.damage)

			s := open(t)
			told(t, s, "is "+c.notice)
			expect(t, s, Autosave, large(2, 50_000), nil)
			s.Put(QuickSave, text("[after]"))
			must(t, s.Close())

			s = open(t)
			told(t, s)
			expect(t, s, Autosave, large(2, 50_000), nil)
			expect(t, s, QuickSave, "[after]", nil)
			if !slices.Equal(contents(t, home, "*.damaged"), []string{want}) {
				t.Error("the damaged file was not kept as it was")
			}
		})
	}
}

func TestWithBothFilesDamagedBothAreKeptAndSavingGoesOn(t *testing.T) {
	home := fresh(t)
	for round := 1; round <= 2; round++ {
		played(t, Autosave, "[lost]")
		for _, name := range []string{mainName, spareName} {
			alter(t, filepath.Join(home, name), func(b []byte) []byte { return b[:100] })
		}
		s := open(t)
		told(t, s, "no good copy")
		expect(t, s, Autosave, "", ErrEmpty)
		must(t, s.Close())
		if kept := len(contents(t, home, "*.damaged")); kept != 2*round {
			t.Errorf("%d files are kept after round %d", kept, round)
		}
	}
}

func TestRandomDamageToPageHeadersNeverStopsTheGameSaving(t *testing.T) {
	home := fresh(t)
	played(t, Settings, "loud")
	played(t, Autosave, large(1, 3000), large(2, 3000))
	whole, page := contents(t, home, mainName)[0], os.Getpagesize()
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		data := []byte(whole)
		for range 6 {
			data[random.IntN(len(data)/page)*page+random.IntN(64)] ^= byte(1 + random.IntN(255))
		}
		must(t, os.WriteFile(filepath.Join(home, mainName), data, 0o600))
		played(t, Autosave, "[after]")
		s := open(t)
		expect(t, s, Autosave, "[after]", nil)
		must(t, s.Close())
	}
}

func TestDamageDuringPlayIsMendedFromMemory(t *testing.T) {
	home := fresh(t)
	s := open(t)
	s.Put(Settings, text("loud"))
	must(t, s.Flush())
	if os.Truncate(filepath.Join(home, mainName), 0) != nil {
		t.Skip("this system does not let a mapped file be truncated")
	}
	s.Put(Autosave, text("[after]"))
	must(t, s.Close())
	s = open(t)
	expect(t, s, Settings, "loud", nil)
	expect(t, s, Autosave, "[after]", nil)
	told(t, s)
}

func TestAFileInPlaceOfTheFolderLeavesAStoreInMemory(t *testing.T) {
	must(t, os.WriteFile(fresh(t), []byte("a letter"), 0o600))
	playsOnInMemory(t, open(t), "cannot be used")
}

func TestTheFilesDoNotGrowWithTimePlayed(t *testing.T) {
	home := fresh(t)
	s := open(t)
	var sizes []int
	for n := 1; n <= 300; n++ {
		s.Put(Autosave, text(large(n, 20_000+n%7*1000)))
		must(t, s.Flush())
		if n == 30 || n == 300 {
			sizes = append(sizes, len(contents(t, home, mainName)[0]))
		}
	}
	if files := len(contents(t, home, "*")); sizes[1] > sizes[0] || files != 3 {
		t.Errorf("the file went from %d to %d bytes, and there are %d files", sizes[0], sizes[1], files)
	}
}

func TestSlotsOfANewerGameAreCarriedAlong(t *testing.T) {
	path := filepath.Join(fresh(t), mainName)
	played(t, Autosave)
	must(t, writeDatabase(path, map[Slot]pair{"medals": {newest: []byte("gold")}}))
	played(t, Autosave, "[older game]")
	if stored, err := readDatabase(path); err != nil || string(stored["medals"].newest) != "gold" {
		t.Errorf("got %q, %v", stored, err)
	}
}

func TestExportNumbersANameThatIsTakenAndStaysInItsFolder(t *testing.T) {
	folder := filepath.Join(fresh(t), "exports")
	for _, c := range [][2]string{{"run.replay", "run.replay"}, {"run.replay", "run-2.replay"}, {"a/b: c", "a_b_ c"}, {"..", "export"}, {"Nul.tmx", "exportNul.tmx"}} {
		where, err := Export(c[0], []byte(c[1]))
		if err != nil || where != filepath.Join(folder, c[1]) {
			t.Errorf("%q went to %q, %v", c[0], where, err)
		}
	}
	if got := contents(t, folder, "run*"); !slices.Equal(got, []string{"run-2.replay", "run.replay"}) {
		t.Errorf("the files hold %q", got)
	}
}
