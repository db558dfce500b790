package assets

import (
	"embed"
	"io/fs"
)

//go:embed watch/*.scenario
var watch embed.FS

// Watch holds the puzzles of Keep watch, as scenarios, in the order of their names.
func Watch() fs.FS {
	folder, _ := fs.Sub(watch, "watch") // fails only for an invalid name
	return folder
}
