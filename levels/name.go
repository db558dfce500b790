package levels

import (
	"fmt"
	"strings"
	"unicode"

	"offguard/levels/tiled"
)

// MaxName is the length of the longest name that a map can be given, in bytes.
const MaxName = 255

// nameKey is where among a map's extras its own name is.
const nameKey = "name"

func checkName(name string) error {
	switch {
	case len(name) > MaxName:
		return fmt.Errorf("a map's name is at most %d bytes long", MaxName)
	case strings.ContainsFunc(name, unicode.IsControl) || !tiled.IsText(name):
		return fmt.Errorf("a map cannot be called %q; its name must be one line of text", name)
	}
	return nil
}

func (d *draft) rename(name string) error {
	old := d.Extras[nameKey]
	if d.Extras[nameKey] = strings.TrimSpace(name); d.Extras[nameKey] == "" {
		delete(d.Extras, nameKey)
	}
	return d.record(Edit{Op: Rename, Name: old})
}
