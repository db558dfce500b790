package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestArchivesAreTheSameEachTimeAndOnlyTheProgramCanBeRun(t *testing.T) {
	files := contents{"offguard": []byte("program"), "docs/a.md": []byte("a"), "docs/b.md": []byte("b")}
	packed, zipped := must(files.tarGz("top")), must(files.zip(""))
	if !bytes.Equal(packed, must(files.tarGz("top"))) || !bytes.Equal(zipped, must(files.zip(""))) {
		t.Error("the same files gave different archives")
	}
	modes, archive := map[string]int64{}, tar.NewReader(must(gzip.NewReader(bytes.NewReader(packed))))
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		if modes[header.Name] = header.Mode; !header.ModTime.Equal(stamp) {
			t.Errorf("%s is dated %v", header.Name, header.ModTime)
		}
	}
	if want := map[string]int64{"top/": 0o755, "top/docs/": 0o755, "top/docs/a.md": 0o644, "top/docs/b.md": 0o644, "top/offguard": 0o755}; !maps.Equal(modes, want) {
		t.Errorf("the archive holds %v", modes)
	}
	if got := must(fs.ReadFile(must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))), "docs/b.md")); string(got) != "b" {
		t.Errorf("the zip holds %q", got)
	}
}

func TestTheMacApplicationHasWhatItsPropertyListNames(t *testing.T) {
	files := contents{"offguard": []byte("program")}
	if err := files.addApp(); err != nil {
		t.Fatal(err)
	}
	app := must(fs.Sub(files.under("top"), "top/Offguard.app/Contents"))
	var list struct {
		Keys    []string `xml:"dict>key"`
		Strings []string `xml:"dict>string"`
	}
	if err := xml.Unmarshal(must(fs.ReadFile(app, "Info.plist")), &list); err != nil {
		t.Fatal(err)
	}
	value := func(key string) string { return list.Strings[slices.Index(list.Keys, key)] }
	if program := must(fs.Stat(app, "MacOS/"+value("CFBundleExecutable"))); program.Mode() != 0o755 || program.Size() != 7 {
		t.Errorf("the program is %v", program)
	}
	icon := must(fs.ReadFile(app, "Resources/"+value("CFBundleIconFile")))
	if length, width := binary.BigEndian.Uint32(icon[4:]), must(png.DecodeConfig(bytes.NewReader(icon[16:]))).Width; int(length) != len(icon) || width != 512 {
		t.Errorf("the icon has %d bytes and says %d, and is %d wide", len(icon), length, width)
	}
}

func TestAnArchiveHoldsEveryPictureThatItsManualShows(t *testing.T) {
	files, picture := contents{}, regexp.MustCompile(`\]\(([^)]+\.(?:png|jpg|gif))\)`)
	if err := files.add(os.DirFS("../../.."), extras...); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		for _, link := range picture.FindAllSubmatch(text, -1) {
			if files[path.Join(path.Dir(name), string(link[1]))] == nil {
				t.Errorf("%s shows %s, which is left out", name, link[1])
			}
		}
	}
}

func TestTheLicencesCoverGoTheFontsAndOnlyWhatIsLinked(t *testing.T) {
	text := string(must(desktops[0].licences("offguard")))
	for _, want := range []string{"\nGo: LICENSE\n", "Bigelow & Holmes", "github.com/hajimehoshi/ebiten/v2", "Apache License", "go.etcd.io/bbolt"} {
		if !strings.Contains(text, want) {
			t.Errorf("they lack %q", want)
		}
	}
	if strings.Contains(text, "chromedp") {
		t.Error("they include a module that only tests use")
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	folder := t.TempDir()
	if err := (linked{ImportPath: "bare", Dir: folder, Root: folder}).findLicences(map[string]string{}); err == nil {
		t.Error("there is no error")
	}
}
