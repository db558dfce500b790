package session

import (
	"maps"
	"path"
	"slices"
	"strings"

	"offguard/game/simulation/guard"
	"offguard/levels"
	"offguard/levels/kinds"
	"offguard/levels/tiled"
)

// Design returns the level as it now is, carrying every kind, tree and machine that is not the game's own.
func (s *Session) Design() (*levels.Level, error) { return design(s.Level(), s.Sim.Trees()) }

func design(level *levels.Level, trees *guard.Trees) (*levels.Level, error) {
	return level.Carrying(madeFiles(trees))
}

// madeFiles returns the texts that the user has given or changed. One that is not text could not be loaded either.
func madeFiles(trees *guard.Trees) map[string]string {
	texts, shipped := trees.OwnFiles(), guard.ShippedTrees()
	maps.DeleteFunc(texts, func(name, text string) bool { return text == shipped[name] || !tiled.IsText(text) })
	return texts
}

// Shared is [Session.Design] with only the files that the level's guards need.
func (s *Session) Shared() (*levels.Level, error) { return Share(s.Level(), s.Sim.Trees()) }

// Share returns a level that carries those of the user's files that its guards need, and no others of them.
func Share(level *levels.Level, trees *guard.Trees) (*levels.Level, error) {
	texts, byCase := trees.Texts(), map[string][]string{}
	for name := range texts {
		byCase[strings.ToLower(name)] = append(byCase[strings.ToLower(name)], name)
	}
	needed := map[string]bool{}
	var need func(from, mentioned string)
	need = func(from, mentioned string) {
		beside := path.Join(path.Dir(from), mentioned)
		outside, _ := levels.TreePath(beside) // where a map's file is looked for, if the map lacks it
		for _, name := range slices.Concat(byCase[strings.ToLower(beside)], byCase[strings.ToLower(outside)]) {
			if !needed[name] {
				needed[name] = true
				for _, next := range kinds.Mentions(name, texts[name]) {
					need(name, next)
				}
			}
		}
	}
	for _, post := range level.Guards {
		kind, err := trees.Kind(post.Kind)
		if err != nil {
			return nil, err
		}
		fallback, _ := kind.Whole.Value("fallback").(string)
		need("", kind.File)
		need(kind.File, kinds.WithExtension(fallback, ".xml"))
		for _, file := range post.Trees {
			need("", file)
		}
	}
	made := madeFiles(trees)
	maps.DeleteFunc(made, func(name, _ string) bool { return !needed[name] })
	return level.Carrying(made)
}

// tellOfEdit gives the Keeper the map before and after a tick that changed it, or its files.
func (s *Session) tellOfEdit(level *levels.Level, trees *guard.Trees) {
	if level == s.Level() && (trees == s.Sim.Trees() || s.reloading) {
		return
	}
	before, tooLarge := design(level, trees)
	after, err := s.Design()
	if tooLarge != nil || err != nil { // the files are still in the run, which is kept too
		before, after = level, s.Level()
	}
	if before != after {
		s.Keeper.Edited(before, after)
	}
}
