package session

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
)

// treeFolder is the user's folder of trees, as it was last seen.
type treeFolder struct {
	trees  *guard.Trees // nil if there is none
	seen   map[string]string
	looked time.Time
}

func watchFolder(trees *guard.Trees) treeFolder {
	if trees == nil || trees.Folder() == "" {
		return treeFolder{}
	}
	return treeFolder{trees: trees, seen: trees.OwnFiles()}
}

// KeepWatching makes a session go on reloading the folder of trees that an earlier one did.
func (s *Session) KeepWatching(earlier *Session) { s.folder = earlier.folder }

// ReloadTrees applies the tree files that another program has saved, and returns what to
// tell the user, or "". Call it on every frame; it looks twice a second.
func (s *Session) ReloadTrees() string {
	f := &s.folder
	if f.trees == nil || time.Since(f.looked) < time.Second/2 {
		return ""
	}
	before, now := f.seen, f.trees.OwnFiles()
	f.seen, f.looked = now, time.Now()
	changed := slices.DeleteFunc(slices.Sorted(maps.Keys(now)), func(name string) bool { return now[name] == before[name] || now[name] == "" })
	if len(changed) == 0 {
		return ""
	}
	if err := s.reload(changed); err != nil {
		return "The old tree still runs. " + err.Error()
	}
	return fmt.Sprintf("Reloaded %s.", strings.Join(changed, ", "))
}

// reload replaces trees under the guards' feet or, in a replay, runs the same inputs again up to the tick on show.
func (s *Session) reload(changed []string) error {
	if !s.Watching() {
		for _, name := range changed {
			if err := s.Meddle(sim.Meddle{Kind: sim.ReplaceTree, Name: name, Value: s.folder.seen[name]}); err != nil {
				return err
			}
		}
		return nil
	}
	script, run, err := save.Play(s.script.Replay, s.folder.trees, true)
	if err != nil {
		return err
	}
	tick, paused := s.Sim.World.Tick, s.Paused
	s.setup, s.script = script.Setup, script
	if err := s.begin(run); err != nil {
		return err
	}
	s.Paused = paused
	return s.GoTo(tick)
}
