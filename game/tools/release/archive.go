package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"testing/fstest"
	"time"
)

// contents are the files of an archive, by path.
type contents map[string][]byte

// stamp is the date of every file, so that an archive does not depend on when it was made.
var stamp = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func (c contents) add(from fs.FS, patterns ...string) error {
	for _, pattern := range patterns {
		names, err := fs.Glob(from, pattern)
		if len(names) == 0 {
			return errors.Join(fmt.Errorf("no file matches %s", pattern), err)
		}
		for _, name := range names {
			if c[name], err = fs.ReadFile(from, name); err != nil {
				return err
			}
		}
	}
	return nil
}

// under puts the files in a folder, with no owner, and with fixed dates and permissions.
func (c contents) under(folder string) fs.FS {
	files := fstest.MapFS{}
	for name, data := range c {
		file := &fstest.MapFile{Data: data, Mode: 0o644, ModTime: stamp}
		if path.Base(name) == "offguard" {
			file.Mode = 0o755
		}
		name = path.Join(folder, name)
		files[name] = file
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			files[parent] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: stamp}
		}
	}
	return files
}

func (c contents) zip(folder string) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(c.under(folder)), archive.Close())
	return out.Bytes(), err
}

func (c contents) tarGz(folder string) ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	archive := tar.NewWriter(packer)
	err := errors.Join(archive.AddFS(c.under(folder)), archive.Close(), packer.Close())
	return out.Bytes(), err
}
