package levels

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path"
	"strings"
	"testing/fstest"

	"offguard/ai/btxml"
	"offguard/levels/kinds"
	"offguard/levels/tiled"
)

// A map's own trees are known by names in a folder of their own, apart from the game's. "^" stands for "..".
const (
	treeFolder = "map/"
	treePrefix = "tree:" // of their texts among a map's extras
)

// TreeFiles returns the texts of the map's own kinds, trees and machines, and of those that they include, by the names in [Guard.Trees].
func (l *Level) TreeFiles() map[string]string {
	texts := map[string]string{}
	for key, text := range l.drawn().Extras {
		if file, isTree := strings.CutPrefix(key, treePrefix); isTree && strings.HasPrefix(treeName(file), treeFolder) {
			texts[treeName(file)] = text
		}
	}
	return texts
}

func treeName(file string) string { return path.Join(treeFolder, swapFolders(file, "..", "^")) }

// TreePath returns the path from the map of one of [Level.TreeFiles], and reports whether name could be one.
func TreePath(name string) (string, bool) {
	file, ok := strings.CutPrefix(name, treeFolder)
	return swapFolders(file, "^", ".."), ok
}

func swapFolders(file, old, with string) string {
	parts := strings.Split(file, "/")
	for i := 0; i < len(parts) && parts[i] == old; i++ {
		parts[i] = with
	}
	return strings.Join(parts, "/")
}

// pickedTree returns the path from the map of a tree that a guard's property
// names as a file, or as one of [Level.TreeFiles]. For any other it returns "".
func pickedTree(o Object, property string, extras map[string]string) string {
	value := o.Properties[property]
	if o.Declared[property].Type == "file" && value != "." { // "." is not set
		return value
	}
	if file, ofMap := TreePath(value); ofMap && extras[treePrefix+file] != "" {
		return file
	}
	return ""
}

// pickedTrees yields the last word of each mode for which a guard has a picked tree, and that file.
func pickedTrees(o Object, extras map[string]string) iter.Seq2[string, string] {
	return func(yield func(mode, file string) bool) {
		for i := 0; i < len(Modes) && Is(o, "guard"); i++ {
			word := path.Base(Modes[i])
			if file := cmp.Or(pickedTree(o, word, extras), pickedTree(o, Modes[i], extras)); file != "" && !yield(word, file) {
				return
			}
		}
	}
}

// carryTrees copies into a map the kinds and trees that its guards were given and all that those need, wherever its folder has them.
func carryTrees(d *tiled.Draft, folder tiled.Folder) error {
	files := treeCopier{folder: folder, extras: d.Extras, read: fstest.MapFS{}, followed: map[string]bool{}}
	for _, o := range d.Objects {
		for mode, file := range pickedTrees(o, d.Extras) {
			if files.read[treeName(file)] != nil || path.IsAbs(file) {
				continue
			}
			// Reading a tree opens all that it includes. Its own mistakes are reported when a guard needs it.
			_, _ = btxml.Read(&files, treeName(file))
			if files.follow(treeName(file)); files.err != nil {
				return &ObjectError{o.ID, "guard", fmt.Errorf("its %s tree: %w", mode, files.err)}
			}
		}
		if !Is(o, "guard") {
			continue
		}
		if kind, err := kindOf(cmp.Or(o.Properties["kind"], GuardKinds[0])); err == nil { // building the level reports the mistake
			if files.follow(treeName(kind + kinds.Extension)); files.err != nil {
				return &ObjectError{o.ID, "guard", fmt.Errorf("its kind: %w", files.err)}
			}
		}
	}
	return nil
}

// follow copies a file, if there is one, and those that it mentions.
func (c *treeCopier) follow(name string) {
	if _, own := TreePath(name); !own || c.followed[name] || c.err != nil || len(c.followed) >= mostFollowed {
		return
	}
	c.followed[name] = true
	text, err := fs.ReadFile(c, name)
	if err != nil {
		return
	}
	for _, file := range kinds.Mentions(name, string(text)) {
		c.follow(path.Join(path.Dir(name), file))
	}
}

// mostFollowed is how many files are looked for beside a map.
const mostFollowed = 10_000

// treeCopier is a map's trees, which it copies into the map as they are opened. The map's copy stands in for a missing one.
type treeCopier struct {
	folder   tiled.Folder
	extras   map[string]string
	read     fstest.MapFS
	followed map[string]bool
	size     int
	err      error
}

func (c *treeCopier) Open(name string) (fs.File, error) {
	file, own := TreePath(name)
	switch {
	case c.read[name] != nil:
		return c.read.Open(name)
	case !own:
		c.err = fmt.Errorf("it includes %.80q from above the map's folder; move that file beside it", name)
		return nil, c.err
	}
	data, err := c.folder.ReadFile(file, btxml.MaxFileSize)
	if err == nil {
		data, err = io.ReadAll(kinds.InUTF8(bytes.NewReader(data)))
	}
	text, carried := c.extras[treePrefix+file]
	switch c.size += len(data); {
	case errors.Is(err, fs.ErrNotExist) && carried:
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, tiled.ErrNotAFile):
		return nil, err
	case errors.Is(err, tiled.ErrTooLarge):
		c.err = fmt.Errorf("%s: the file is larger than %d MiB", file, btxml.MaxFileSize>>20)
	case err != nil:
		c.err = fmt.Errorf("%s: %w", file, err)
	case c.size > tiled.MaxBytes:
		c.err = tiled.ErrTooLarge
	case !tiled.IsText(string(data)):
		c.err = fmt.Errorf("%s: it is not text in UTF-8; if it is in another encoding, save it as UTF-8", file)
	default:
		text = string(data)
	}
	if c.err != nil {
		return nil, c.err
	}
	c.extras[treePrefix+file], c.read[name] = text, &fstest.MapFile{Data: []byte(text)}
	return c.read.Open(name)
}

// MissingTree is a guard's tree file that was picked in Tiled, and that the map has no copy of.
type MissingTree struct {
	Warning
	File string // its path from the map
}

// MissingTrees lists the tree files that were not found where the map says. The user's or the game's may stand in.
func (l *Level) MissingTrees() (missing []MissingTree) {
	for _, o := range l.Objects() {
		for mode, file := range pickedTrees(o, l.source.Extras) {
			if _, carried := l.source.Extras[treePrefix+file]; !carried {
				cause := fmt.Sprintf("its %s tree, %.80q, was not found with the map", mode, file)
				missing = append(missing, MissingTree{Warning{Object: o.ID, Class: "guard", At: placeOf(o), Cause: cause}, file})
			}
		}
	}
	return missing
}

// FilesBeside reads afresh the [Level.TreeFiles] of the map at a path, and any that they have come to need.
// It leaves out what cannot be read.
func (l *Level) FilesBeside(file string) map[string]string {
	folder, _, done, err := openFolder(file)
	if err != nil {
		return nil
	}
	defer done()
	texts, files := map[string]string{}, treeCopier{folder: folder, extras: map[string]string{}, read: fstest.MapFS{}, followed: map[string]bool{}}
	for name := range l.TreeFiles() {
		files.follow(name)
	}
	for name, read := range files.read {
		texts[name] = string(read.Data)
	}
	return texts
}
