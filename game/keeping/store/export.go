//go:build !js

package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Export hands a file to the player, and returns where it went: into "exports"
// under OFFGUARD_HOME if that is set, else their Downloads folder, else their
// home. It overwrites nothing, but numbers the name instead.
func Export(name string, data []byte) (where string, err error) {
	folder, err := exportFolder()
	if err != nil {
		return "", fmt.Errorf("cannot export %s: %w", name, err)
	}
	path := filepath.Join(folder, plainName(name))
	if where, err = writeNew(path, data); err != nil {
		return "", cannotWrite(path, err)
	}
	return where, nil
}

func exportFolder() (string, error) {
	if home := os.Getenv(homeVariable); home != "" {
		folder := filepath.Join(home, "exports")
		return folder, os.MkdirAll(folder, 0o700)
	}
	home, err := os.UserHomeDir()
	downloads := filepath.Join(home, "Downloads")
	if info, missing := os.Stat(downloads); missing == nil && info.IsDir() {
		return downloads, err
	}
	return home, err
}

// deviceName matches what Windows takes for a device, in any folder.
var deviceName = regexp.MustCompile(`(?i)^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)`)

// plainName makes a name, which may come from a level, into that of one visible file.
func plainName(name string) string {
	name = strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, name)
	const longest = 200 // bytes, which leaves room for a number
	name = strings.Trim(strings.ToValidUTF8(name[max(0, len(name)-longest):], ""), ". ")
	if name == "" || deviceName.MatchString(name) {
		return "export" + name
	}
	return name
}

// writeNew writes data to a file that createNew makes, and returns its path.
func writeNew(path string, data []byte) (string, error) {
	file, err := createNew(path)
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(file.Name()) // Half a file is of no use.
		return "", err
	}
	return file.Name(), nil
}

// createNew creates path, or if "a.b" is taken the first free one of "a-2.b", "a-3.b" and so on.
func createNew(path string) (*os.File, error) {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}
