// Package assets embeds the game's data files.
package assets

import (
	"embed"
	"io/fs"
	"path"
	"sync"
	"testing/fstest"
)

//go:embed trees/*.xml machines/*.scxml kinds/*.toml
var files embed.FS

// Trees holds the guards' trees, machines and kinds side by side, as a user's folder of them does.
var Trees = sync.OnceValue(func() fs.FS {
	flat := fstest.MapFS{}
	names, _ := fs.Glob(files, "*/*") // fails only for a bad pattern
	for _, name := range names {
		data, _ := files.ReadFile(name) // it is embedded
		flat[path.Base(name)] = &fstest.MapFile{Data: data}
	}
	return flat
})
