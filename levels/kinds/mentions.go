package kinds

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// MachineExtension ends the name of a state machine's file. The leaf <Attack/> is Attack.scxml, or attack.scxml.
const MachineExtension = ".scxml"

var (
	leafMention = regexp.MustCompile(`<([A-Za-z_][\w-]*)|\sID\s*=\s*["']([A-Za-z_][\w-]*)`)
	fileMention = regexp.MustCompile(`\s(?:path|src)\s*=\s*["']([^"']+)`)
)

// Leaves lists, once each, the tags and IDs in some XML. Any of them may be a machine.
func Leaves(xml string) (ids []string) {
	for _, match := range leafMention.FindAllStringSubmatch(xml, -1) {
		ids = append(ids, match[1]+match[2])
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Includes lists the files that a tree or a machine names, by their paths from it.
func Includes(xml string) (files []string) {
	for _, match := range fileMention.FindAllStringSubmatch(xml, -1) {
		files = append(files, match[1])
	}
	return files
}

// Mentions lists the files that a kind, a tree or a machine may need, by their paths from it. Most will not exist.
func Mentions(name, text string) (files []string) {
	if strings.EqualFold(path.Ext(name), Extension) {
		f, err := Read(name, []byte(text))
		if err != nil { // which is reported when a guard needs it
			return nil
		}
		fallback, _ := f.Values["fallback"].(string)
		files, text = []string{WithExtension(f.Like, Extension), WithExtension(fallback, ".xml")}, ""
		for _, m := range f.Modes {
			files = append(files, m.File())
		}
		for _, a := range f.Actions {
			text += a.Do + a.While
		}
	}
	files = append(files, Includes(text)...)
	for _, id := range Leaves(text) {
		files = append(files, id+MachineExtension, strings.ToLower(id)+MachineExtension)
	}
	return slices.DeleteFunc(files, func(file string) bool { return file == "" })
}

// File names the tree or the machine that does a mode's work, or returns "".
func (m Mode) File() string {
	return WithExtension(m.Tree, ".xml") + WithExtension(m.Machine, MachineExtension)
}

// IsMindFile reports whether a name is that of a kind, a tree or a machine.
func IsMindFile(name string) bool {
	return slices.Contains([]string{Extension, ".xml", MachineExtension}, strings.ToLower(path.Ext(name)))
}

// WithExtension completes a name that is not empty, and lacks the extension of a kind, a tree or a machine.
func WithExtension(name, extension string) string {
	if name == "" || IsMindFile(name) {
		return name
	}
	return name + extension
}
