package scene

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/save"
	"offguard/game/keeping/session"
	"offguard/game/words"
	"offguard/levels"
)

// largestDrop is the size in bytes of the largest file that is read.
const largestDrop = save.MaxSize

func isMap(name string) bool {
	return slices.Contains([]string{".tmx", ".tmj", ".json", ".xml"}, strings.ToLower(path.Ext(name)))
}

// Drop opens a replay, a save or a Tiled map that was dropped on the window. A map's
// tilesets and templates may be dropped with it. A bad file leaves open whatever was.
func (g *Game) Drop(files fs.FS) {
	defer g.survive()
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		g.menu.Tell("Cannot open that", "Drop a replay, a save or a Tiled map, as a file.")
		return
	}
	entry := entries[max(0, slices.IndexFunc(entries, func(e fs.DirEntry) bool { return isMap(e.Name()) }))]
	name := entry.Name()
	data, err := readDropped(files, entry)
	var summary save.Summary
	if err == nil {
		summary, err = save.Describe(data)
	}
	switch {
	case errors.Is(err, save.ErrForeign) && isMap(name):
		level, err := readMap(files, entry)
		g.opener.openLevel(level, err, false)
	case errors.Is(err, save.ErrForeign):
		g.menu.Tell("Cannot open "+name, "It is not a replay, a save or a Tiled map.")
	case err != nil:
		g.menu.Tell("Cannot open "+name, words.Sentence(err))
	case summary.Kind == save.KindReplay:
		g.opener.watch(name, data, nil)
	default:
		run, err := g.opener.follow(session.Resume(data))
		g.opener.resume(name, run, err)
	}
}

func readDropped(files fs.FS, entry fs.DirEntry) ([]byte, error) {
	info, err := entry.Info()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a folder or a device, not a file")
	case info.Size() > largestDrop:
		return nil, fmt.Errorf("it is over %d MB", largestDrop>>20)
	}
	file, err := files.Open(entry.Name())
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	return io.ReadAll(io.LimitReader(file, largestDrop))
}

// readMap lets a map on the desktop use the files beside it, as it can from the command line.
func readMap(files fs.FS, entry fs.DirEntry) (*levels.Level, error) {
	if onDisk, ok := entry.(ebiten.AbsPather); ok {
		return levels.Open(onDisk.AbsPath())
	}
	return levels.Read(files, entry.Name())
}
