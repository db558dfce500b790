package session

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"offguard/game/keeping/save"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
)

// Folder is the user's folder of trees, and how much of it a run has taken in. A copy
// goes on from there, so later runs that start with the same trees can be given one.
type Folder struct {
	trees   *guard.Trees      // nil if there is none
	applied map[string]string // never changed, only replaced
	seen    map[string]string // at the last look, refused files included
	looked  time.Time

	mapFile string        // whose own files are watched too, or ""
	level   *levels.Level // as it was read from there
}

func watchFolder(trees *guard.Trees) Folder {
	if trees == nil || trees.Folder() == "" {
		return Folder{}
	}
	files := trees.OwnFiles()
	return Folder{trees: trees, applied: files, seen: files}
}

// WatchBeside has [Session.ReloadTrees] also watch the kinds, trees and machines beside the map that the run was opened from.
func (s *Session) WatchBeside(mapFile string) {
	if f := &s.Folder; len(s.Level().TreeFiles()) > 0 {
		f.mapFile, f.level = mapFile, s.Level()
		f.seen = f.read(s.Level())
		f.applied = f.seen
	}
}

// read returns the texts that are watched while a level is played. The folder's come before the map's.
func (f Folder) read(playing *levels.Level) map[string]string {
	texts := map[string]string{}
	if f.mapFile != "" && playing.Name == f.level.Name {
		maps.Copy(texts, f.level.FilesBeside(f.mapFile))
	}
	if f.trees != nil {
		maps.Copy(texts, f.trees.OwnFiles())
	}
	return texts
}

// Watched reports whether there is a folder.
func (f Folder) Watched() bool { return f.trees != nil }

// ReloadTrees applies the tree files that another program has saved, and returns what to tell the user, or "".
// One that is refused is tried again whenever any changes. Call it on every frame; it looks twice a second.
func (s *Session) ReloadTrees() string {
	f := &s.Folder
	if f.trees == nil && (f.mapFile == "" || s.Watching()) || time.Since(f.looked) < time.Second/2 {
		return ""
	}
	before, now := f.seen, f.read(s.Level())
	if f.seen, f.looked = now, time.Now(); maps.Equal(before, now) {
		return ""
	}
	changed := slices.DeleteFunc(slices.Sorted(maps.Keys(now)), func(name string) bool { return now[name] == f.applied[name] || now[name] == "" })
	reload := s.replaceTrees
	if s.Watching() {
		reload = s.replayWithTrees
	}
	var news []string
	done, err := reload(changed)
	if len(done) > 0 {
		news, f.applied = append(news, fmt.Sprintf("Reloaded %s.", strings.Join(done, ", "))), maps.Clone(f.applied)
	}
	for _, name := range done {
		f.applied[name] = now[name]
	}
	if err != nil {
		news = append(news, "The old file still runs. "+err.Error())
	}
	return strings.Join(news, " ")
}

// replaceTrees replaces under the guards' feet each file that it can. One may need another to go first.
func (s *Session) replaceTrees(changed []string) (done []string, refusal error) {
	s.reloading = true
	defer func() { s.reloading = false }()
	for before := -1; before < len(done); {
		before, refusal = len(done), nil
		changed = slices.DeleteFunc(changed, func(name string) bool {
			err := s.Meddle(sim.Meddle{Kind: sim.ReplaceTree, Name: name, Value: s.Folder.seen[name]})
			if refusal = cmp.Or(refusal, err); err == nil {
				done = append(done, name)
			}
			return err == nil
		})
	}
	return done, refusal
}

// replayWithTrees runs a replay's inputs again with the folder's files, up to the tick on show.
func (s *Session) replayWithTrees(changed []string) (done []string, err error) {
	playback, run, err := save.Play(s.playback.Replay, s.Folder.trees, true)
	if err != nil {
		return nil, err
	}
	tick := s.Sim.World.Tick
	s.setup, s.playback = playback.Setup, playback
	if err := s.jump(run); err != nil {
		return nil, err
	}
	return changed, s.GoTo(tick)
}
