package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const licenceFile = "THIRD-PARTY-LICENSES.txt"

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying|notice|patents)([-_]\w+)?(\.md|\.txt)?$`)

// goFonts is the parent of the Go fonts' packages. Their licence is not their module's, and lies apart from them.
const goFonts = "golang.org/x/image/font/gofont"

// linked is what `go list` says about a package.
type linked struct {
	ImportPath, Dir, Root string
	Module                *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// licences returns the terms of everything that is linked into a program for this platform.
func (t target) licences(program string) ([]byte, error) {
	listing, err := t.command("go", "list", "-deps", "-json=ImportPath,Dir,Root,Module", program).Output()
	if err != nil {
		return nil, err
	}
	files := map[string]string{} // by title
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p linked
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if err := p.findLicences(files); err != nil {
			return nil, err
		}
	}
	text := []byte("Offguard is built with the following works, whose terms are given in full.\n")
	for _, title := range slices.Sorted(maps.Keys(files)) {
		terms, err := os.ReadFile(files[title])
		if err != nil {
			return nil, err
		}
		rule := strings.Repeat("=", 80)
		text = fmt.Appendf(text, "\n%s\n%s\n%[1]s\n\n%[3]s\n", rule, title, bytes.TrimSpace(terms))
	}
	return text, nil
}

// findLicences looks in a package's folder, and in each one above it in its module.
func (p linked) findLicences(files map[string]string) error {
	work, top := "Go", p.Root
	if p.Module != nil {
		if p.Module.Main || p.Module.Path == "offguard/ai" {
			return nil
		}
		work, top = p.Module.Path+" "+p.Module.Version, p.Module.Dir
	}
	if path.Dir(p.ImportPath) == goFonts {
		files["The Go fonts, in "+work] = filepath.Join(p.Dir, "..", "ttfs", "README")
	}
	found := false
	for folder := p.Dir; top != "" && strings.HasPrefix(folder, top); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if file := filepath.Join(folder, entry.Name()); !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				found, files[work+": "+filepath.ToSlash(file[len(top)+1:])] = true, file
			}
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence file for %s", work, p.ImportPath)
	}
	return nil
}
