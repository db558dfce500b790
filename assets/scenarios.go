package assets

import (
	"embed"
	"io/fs"
)

//go:embed scenarios/*.scenario
var scenarios embed.FS

// Scenarios holds those that state how the shipped guards behave. Only the command line needs them.
func Scenarios() fs.FS {
	folder, _ := fs.Sub(scenarios, "scenarios") // fails only for an invalid name
	return folder
}
