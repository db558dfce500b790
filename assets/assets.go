// Package assets embeds the game's data files.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed trees/*.xml
var files embed.FS

// Trees holds the guards' behavior trees, by file name.
func Trees() fs.FS {
	trees, _ := fs.Sub(files, "trees") // fails only for an invalid name
	return trees
}
