package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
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
	if isInput || slices.Contains(authored, strings.ToLower(filepath.Ext(target))) {
		return fmt.Errorf("--trace would overwrite %s, which is part of a level, tree or script; name another file", trace)
	}
	return nil
}
