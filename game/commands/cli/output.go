package cli

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"offguard/game/keeping/save"
)

// authored are the extensions of trees, and of Tiled's maps, tilesets and templates.
var authored = []string{".xml", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj"}

// spareInputs refuses a trace that would replace one of the named files, or one that they might include.
func spareInputs(trace string, inputs ...string) error {
	existing, err := os.Stat(trace)
	if err != nil || !existing.Mode().IsRegular() {
		return nil // there is nothing to lose, and creating the file reports any other trouble
	}
	isInput := slices.ContainsFunc(inputs, func(input string) bool {
		info, err := os.Stat(input)
		return err == nil && os.SameFile(info, existing)
	})
	target, _ := filepath.EvalSymlinks(trace)
	if kindOfRun(trace) != "" {
		return fmt.Errorf("--trace would overwrite %s, which is a save or a replay; name another file", trace)
	}
	if isInput || slices.Contains(authored, strings.ToLower(filepath.Ext(target))) {
		return fmt.Errorf("--trace would overwrite %s, which is part of a level, tree or script; name another file", trace)
	}
	return nil
}

// kindOfRun says whether a file begins as a save or a replay does, or returns "".
func kindOfRun(path string) save.Kind {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 100))
	return save.KindOf(start)
}

// distinct refuses two flags that name one file.
func distinct(paths map[string]string) error {
	flags := map[string]string{}
	for _, flag := range slices.Sorted(maps.Keys(paths)) {
		path, _ := filepath.Abs(paths[flag]) // fails only with no working folder, which opening the file reports
		if other, taken := flags[path]; taken && paths[flag] != "" {
			return fmt.Errorf("%s and %s both name %s", other, flag, paths[flag])
		}
		flags[path] = flag
	}
	return nil
}
