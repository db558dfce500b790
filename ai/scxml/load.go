package scxml

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/internal/xmltree"
)

// Vocabulary is what a game gives its machines, besides the names in its [bt.Options].
type Vocabulary[C any] struct {
	Leaves []bt.Node[C]
	// Event, if set, returns a leaf that succeeds when an event of the game's happens, or false if
	// it has none of that name. The leaf is ticked while an active state has a transition for the event.
	Event func(name string) (bt.Node[C], bool)
}

// IsFile reports whether a file is a machine's, by its name.
func IsFile(name string) bool { return strings.EqualFold(path.Ext(name), Extension) }

// Load reads a machine file, and returns the description of an action for [bt.Build]. It
// can be the root of a tree, or be given as a leaf to btxml.Load. A mistake is a [*btxml.Error].
func Load[C any](fsys fs.FS, name string, vocabulary Vocabulary[C]) (bt.Node[C], error) {
	name = path.Clean(name)
	data, err := xmltree.ReadFile(fsys, name)
	if err != nil {
		return bt.Node[C]{}, errorAt(name, 0, "%w", err)
	}
	d, err := Read(name, data)
	if err != nil {
		return bt.Node[C]{}, err
	}
	return Describe(d, fsys, vocabulary)
}

// Describe is [Load] for a document. The files that it names are found in fsys, from the folder of its File.
func Describe[C any](d *Document, fsys fs.FS, vocabulary Vocabulary[C]) (bt.Node[C], error) {
	if err := d.Check(); err != nil {
		return bt.Node[C]{}, err
	}
	l := &loader[C]{Vocabulary: vocabulary, fsys: fsys, loaded: map[string]bt.Node[C]{}}
	return l.describe(d)
}

// Title is the ID that a machine has as a leaf.
func (d *Document) Title() string { return cmp.Or(d.Name, stem(d.File)) }

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// Path returns the name of the file that a src stands for, or false if it is not in the machine's folder or below the root.
func (d *Document) Path(src string) (string, bool) {
	relative := strings.ReplaceAll(strings.TrimPrefix(src, "file:"), `\`, "/")
	name := path.Join(path.Dir(d.File), relative)
	return name, !path.IsAbs(relative) && !strings.Contains(relative, ":") && fs.ValidPath(name)
}

// loader describes a machine and the files that it names, each of them once.
type loader[C any] struct {
	Vocabulary[C]
	fsys   fs.FS
	loaded map[string]bt.Node[C]
	chain  []string // the machines that are being described, outermost first
}

func (l *loader[C]) describe(d *Document) (bt.Node[C], error) {
	l.chain = append(l.chain, d.File)
	defer func() { l.chain = l.chain[:len(l.chain)-1] }()
	return compile(d, l)
}

// file describes the tree or the machine that a state's work names.
func (l *loader[C]) file(d *Document, w Work) (n bt.Node[C], err error) {
	name, inside := d.Path(w.Src)
	if known, ok := l.loaded[name]; ok && inside {
		return known, nil
	}
	switch {
	case !inside:
		return n, d.errorAt(w.Origin, "cannot invoke %q: the path must be relative, and stay inside the folder", w.Src)
	case slices.Contains(l.chain, name):
		return n, d.errorAt(w.Origin, "the machine invokes itself: %s → %s", strings.Join(l.chain, " → "), name)
	case len(l.chain) == MaxDepth:
		return n, d.errorAt(w.Origin, "machines invoke each other more than %d deep", MaxDepth)
	case len(l.loaded) >= btxml.MaxFiles:
		return n, d.errorAt(w.Origin, "a machine may invoke at most %d files", btxml.MaxFiles)
	}
	data, err := xmltree.ReadFile(l.fsys, name)
	if err != nil {
		return n, d.errorAt(w.Origin, "cannot invoke %q: %w", w.Src, err)
	}
	if !IsFile(name) {
		n, err = btxml.Load(l.fsys, name, l.Leaves...)
		n = bt.SubTree(stem(name), n)
	} else if inner, unread := Read(name, data); unread != nil {
		err = unread
	} else {
		n, err = l.describe(inner)
	}
	l.loaded[name] = n
	return n, err
}
