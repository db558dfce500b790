package scene

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/words"
	"offguard/levels"
)

// Drop opens a replay, a save, a link or a Tiled map that was dropped on the window. A map may come with
// its tilesets, templates and trees, or in its project's folder. A bad file leaves open whatever was.
func (g *Game) Drop(files fs.FS) {
	defer g.survive()
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		g.menu.Tell("Cannot open that", "Drop a replay, a save or a Tiled map, as a file.")
		return
	}
	for _, entry := range entries {
		if file, err := readRun(files, entry); file != nil || err != nil {
			g.openDroppedRun(entry.Name(), file, err)
			return
		}
	}
	level, others, err := levels.OpenDropped(files)
	if link := readLink(files, entries[0]); errors.Is(err, levels.ErrNoMap) && levels.IsLink(link) {
		g.OpenLink(link)
		return
	}
	if errors.Is(err, levels.ErrNoMap) {
		g.menu.Tell("Cannot open "+entries[0].Name(), "It is not a replay, a save or a Tiled map.")
		return
	}
	if g.opener.openLevel(level, err, false); err == nil && len(others) > 0 {
		g.notices.Add(fmt.Sprintf("Opened %s, and not %s.", level.Name, strings.Join(others, ", ")))
	}
}

func (g *Game) openDroppedRun(name string, file []byte, err error) {
	if err == nil {
		err = save.KindOf(file).Check(file)
	}
	switch {
	case err != nil:
		g.menu.Tell("Cannot open "+name, words.Sentence(err))
	case save.KindOf(file) == save.KindReplay:
		g.opener.watch(name, file, nil)
	default:
		run, err := g.opener.follow(session.Resume(file))
		g.opener.resume(name, run, err)
	}
}

// readLink returns a dropped file if it is small enough to be a link.
func readLink(files fs.FS, entry fs.DirEntry) string {
	if info, err := entry.Info(); err != nil || !info.Mode().IsRegular() || info.Size() > 4*levels.MaxLink {
		return ""
	}
	text, _ := fs.ReadFile(files, entry.Name())         // one that cannot be read is no link
	return strings.ReplaceAll(string(text), "\x00", "") // a link is ASCII, so this reads UTF-16 too
}

// readRun returns a dropped file if it begins as a save or a replay does.
func readRun(files fs.FS, entry fs.DirEntry) ([]byte, error) {
	const enoughToTell = 32
	info, err := entry.Info()
	if err != nil || !info.Mode().IsRegular() {
		return nil, err
	}
	file, err := files.Open(entry.Name())
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	start, err := io.ReadAll(io.LimitReader(file, enoughToTell))
	switch {
	case err != nil || save.KindOf(start) == "":
		return nil, err
	case info.Size() > save.MaxSize:
		return nil, fmt.Errorf("it is larger than %d MiB", save.MaxSize>>20)
	}
	rest, err := io.ReadAll(io.LimitReader(file, save.MaxSize))
	return append(start, rest...), err
}
