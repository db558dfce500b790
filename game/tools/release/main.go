// Command release builds the archives of `make dist`. Run it at the top of the repository.
//
// The same commit and the same Go give the same bytes.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

// target is a platform, as Go names it.
type target struct{ os, arch string }

var (
	desktops = []target{
		{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"},
	}
	browser = target{"js", "wasm"}
)

// extras go beside the program: the manual, and the files that it tells the reader to copy.
var extras = []string{
	"README.md", "CHANGELOG.md", "docs/*.md", "docs/pictures/*.png", "docs/pictures/*.jpg", "docs/pictures/*.gif",
	"docs/dithering/*.*", "docs/dithering/trees/*.xml", "assets/trees/*.xml", "assets/machines/*.scxml", "assets/kinds/*.toml", "levels/*.tmx", "levels/*.tiled-project",
}

func main() {
	out := flag.String("o", "dist", "the `folder` to write to")
	flag.Parse()
	log.SetFlags(0)
	if err := release(*out); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, t := range append(desktops, browser) {
		name, data, err := t.archive()
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), data, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.os, t.arch, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		log.Printf("%s, %.1f MB", filepath.Join(out, name), float64(len(data))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// archive builds a platform's files, and packs them as its users expect.
func (t target) archive() (name string, data []byte, err error) {
	folder, err := os.MkdirTemp("", "offguard-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(folder)
	if err := t.build(folder); err != nil {
		return "", nil, err
	}
	files := contents{}
	if err := files.add(os.DirFS(folder), "*"); err != nil {
		return "", nil, err
	}
	if files[licenceFile], err = t.licences("."); err != nil {
		return "", nil, err
	}
	if t == browser {
		data, err = files.zip("") // itch.io wants index.html at the top
		return "offguard-web.zip", data, err
	}
	if err := files.add(os.DirFS("."), extras...); err != nil {
		return "", nil, err
	}
	name = "offguard-" + t.os + "-" + t.arch
	if t.os == "darwin" {
		name = "offguard-macos-" + t.arch
		if err := files.addApp(); err != nil {
			return "", nil, err
		}
	}
	if t.os == "windows" {
		data, err = files.zip(name)
		return name + ".zip", data, err
	}
	data, err = files.tarGz(name)
	return name + ".tar.gz", data, err
}

func (t target) build(folder string) error {
	if t == browser {
		return t.command("make", "-s", "web", "WEB_DIR="+folder).Run()
	}
	return t.command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", folder, ".").Run()
}

// command pins the settings that would otherwise make one builder's bytes differ from another's.
func (t target) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-buildvcs=auto")
	cmd.Stderr = os.Stderr
	return cmd
}
