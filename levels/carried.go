package levels

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// givenPrefix begins, among a map's extras, each kind, tree or machine that replaces or joins the game's own.
const givenPrefix = "mind:"

// Carrying returns the level with some kinds, trees and machines in it. Those named as
// [Level.TreeFiles] names them join those; the others are then all its [Level.GivenFiles].
func (l *Level) Carrying(texts map[string]string) (*Level, error) {
	if len(texts) == 0 && len(l.GivenFiles()) == 0 {
		return l, nil
	}
	d := l.drawn().Edit()
	maps.DeleteFunc(d.Extras, func(key, _ string) bool { return strings.HasPrefix(key, givenPrefix) })
	for name, text := range texts {
		if file, ofMap := TreePath(name); ofMap {
			d.Extras[treePrefix+file] = text
		} else {
			d.Extras[givenPrefix+name] = text
		}
	}
	carrying, err := finish(d, cmp.Or(l.fileName, l.Name))
	if err == nil {
		carrying.Guards = l.Guards // it may have been filled
	}
	return carrying, err
}

// GivenFiles returns the texts that a run of the level starts with in place of the game's own, or beside them, by name.
func (l *Level) GivenFiles() map[string]string {
	texts := map[string]string{}
	for key, text := range l.drawn().Extras {
		if name, given := strings.CutPrefix(key, givenPrefix); given {
			texts[name] = text
		}
	}
	return texts
}

// MindFiles names every kind, tree and machine that the level carries.
func (l *Level) MindFiles() []string {
	names := slices.Collect(maps.Keys(l.GivenFiles()))
	for name := range l.TreeFiles() {
		file, _ := TreePath(name)
		names = append(names, file)
	}
	slices.Sort(names)
	return names
}
