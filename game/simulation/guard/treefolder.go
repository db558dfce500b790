package guard

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"offguard/ai/suggest"
	"offguard/assets"
	"offguard/levels"
	"offguard/levels/kinds"
)

// userFolder is the user's folder of trees. A file there also stands in for a map's own tree of the same name.
type userFolder struct{ fs.FS }

// namesInFolder lists the names that a tree file may have in the user's folder.
func namesInFolder(name string) []string {
	if file, ofMap := levels.TreePath(name); ofMap && fs.ValidPath(file) {
		return []string{name, file, path.Base(file)}
	} else if ofMap {
		return []string{name, path.Base(file)}
	}
	return []string{name}
}

func (f userFolder) Open(name string) (file fs.File, err error) {
	for _, name := range namesInFolder(name) {
		if file, err = f.FS.Open(name); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	if err == nil && kinds.IsMindFile(name) {
		return kinds.TextFile(file), nil
	}
	return file, err
}

// mostListed is how many of a folder's entries are looked at for files that nothing uses.
const mostListed = 10_000

// listTrees returns the files in a folder and below it that may have been meant as trees.
func listTrees(folder fs.FS) (names []string) {
	seen := 0
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error { // what cannot be listed is left out
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch seen++; {
		case seen > mostListed:
			return fs.SkipAll
		case err != nil || hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && kinds.IsMindFile(strings.TrimSuffix(strings.ToLower(name), ".txt")):
			names = append(names, name)
		}
		return nil
	})
	return names
}

// unused returns those of the folder's files that have not been asked for.
func (t *Trees) unused() []string {
	asked := map[string]bool{}
	for name := range t.files.asked {
		for _, name := range namesInFolder(name) {
			asked[name] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(t.listed), func(name string) bool { return asked[name] })
}

// CheckNames catches a file in the user's folder that nothing has loaded, and
// whose name is nearly that of a shipped file which the folder does not replace.
func (t *Trees) CheckNames() error {
	if t.files.fixed != nil {
		return nil
	}
	shipped, _ := fs.Glob(assets.Trees(), "*.xml") // fails only for a bad pattern
	stem := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
	for i, name := range shipped {
		shipped[i] = stem(name)
	}
	for _, name := range t.unused() {
		meant, near := suggest.Nearest(stem(name), shipped)
		if meant += ".xml"; !near || !isTreeFile(name) || path.Dir(name) != "." {
			continue
		}
		if _, err := fs.Stat(t.files.own, meant); err != nil {
			return fmt.Errorf("%s replaces no tree, and the level does not name it; did you mean %q?", filepath.Join(t.dir, name), meant)
		}
	}
	return nil
}

// Warnings names each tree that a map's guard was given and that has given way to a shipped
// one, and each file in the user's folder that the level does not use.
func (t *Trees) Warnings(level *levels.Level) (warnings []levels.Warning) {
	if missing := level.MissingTrees(); missing != nil {
		shipped, texts := ShippedTrees(), t.Files()
		for _, m := range missing {
			name := fileName(path.Base(m.File))
			if replaced := texts[name] != shipped[name] || name != fileName(m.File) && texts[fileName(m.File)] != ""; !replaced {
				m.Cause += ", so the game's own " + name + " runs"
				warnings = append(warnings, m.Warning)
			}
		}
	}
	if t.listed == nil {
		return warnings
	}
	trial := t.with(treeFiles{own: t.files.own, fixed: t.files.fixed, level: t.files.level, asked: map[string]bool{}})
	_, _ = trial.checked() // these are only to see what is asked for
	for i := range level.Guards {
		_, _ = trial.kindFor(&level.Guards[i])
	}
	// A kind that nobody has stands for the files that it runs.
	idle := slices.DeleteFunc(trial.unused(), func(name string) bool { _, is := kindName(name); return !is })
	for _, name := range idle {
		_ = trial.Check(name)
	}
	for _, name := range slices.Concat(idle, trial.unused()) {
		if lower := strings.ToLower(name); lower != name && trial.files.asked[lower] { // it was found on a disk that ignores case
			continue
		}
		why := "no guard here runs a tree of that name, and no tree includes it"
		if misnamed := whyMisnamed(name); misnamed != "" {
			why = misnamed
		} else if kind, is := kindName(name); is {
			why = "no guard here has the kind " + kind
		}
		warnings = append(warnings, levels.Warning{Cause: t.shown(name) + ": nothing uses it: " + why})
	}
	return warnings
}

// whyMisnamed says why a file in the user's folder cannot be found by its name, or returns "".
func whyMisnamed(name string) string {
	switch extension := path.Ext(name); {
	case strings.EqualFold(extension, ".txt"):
		return "its name ends in " + extension + ", which an editor may have added and hidden"
	case !strings.EqualFold(extension, kinds.Extension):
		return ""
	case path.Dir(name) != ".":
		return "a kind goes at the top of the folder"
	default:
		if err := kinds.CheckName(strings.TrimSuffix(name, extension)); err != nil {
			return err.Error()
		}
		return ""
	}
}

// Misnamed warns of each file in the user's folder that nothing could use.
func (t *Trees) Misnamed() (warnings []levels.Warning) {
	for _, name := range t.listed {
		if why := whyMisnamed(name); why != "" {
			warnings = append(warnings, levels.Warning{Cause: t.shown(name) + ": " + why})
		}
	}
	return warnings
}

// Slips warns of what cannot have been meant, in the user's and the level's files that have been loaded.
func (t *Trees) Slips() (warnings []levels.Warning) {
	if t.files.own == nil && len(t.files.level) == 0 {
		return nil
	}
	texts, shipped := t.Texts(), ShippedTrees()
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(texts)), func(name string) bool {
		return texts[name] == shipped[name] || t.files.own != nil && !t.files.asked[name]
	})
	for _, slip := range kinds.Slips(texts, names) {
		slip.File = t.shown(slip.File)
		warnings = append(warnings, levels.Warning{Cause: slip.Error()})
	}
	return warnings
}
