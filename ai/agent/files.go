package agent

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/scxml"
)

// Files is [Trees] for the tree and machine files of a folder. A debugger can force the conditions in them.
type Files[C any] struct {
	fsys     fstest.MapFS
	leaves   []bt.Node[C]
	forcible []bt.Node[C]
	options  bt.Options
	built    map[string]*bt.Tree[C]
}

// NewFiles reads the .xml and .scxml files in fsys, and in its folders. Their trees may use the built-in nodes and these leaves.
func NewFiles[C Embedder[C, O], O any](fsys fs.FS, options bt.Options, leaves ...bt.Node[C]) (*Files[C], error) {
	f := &Files[C]{fsys: fstest.MapFS{}, leaves: leaves, options: options, built: map[string]*bt.Tree[C]{}}
	for _, leaf := range leaves {
		f.forcible = append(f.forcible, Forcible(leaf))
	}
	f.forcible = WithScriptCondition(f.forcible)
	return f, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.EqualFold(path.Ext(name), ".xml") && !scxml.IsFile(name) {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		f.fsys[name] = &fstest.MapFile{Data: data}
		return err
	})
}

// Load is for [Trees].
func (f *Files[C]) Load(file string) (*bt.Tree[C], error) {
	if tree := f.built[file]; tree != nil {
		return tree, nil
	}
	root, err := f.describe(file)
	if err != nil {
		return nil, err
	}
	f.built[file], err = bt.Build(root, f.options)
	return f.built[file], err
}

func (f *Files[C]) describe(file string) (bt.Node[C], error) {
	if scxml.IsFile(file) {
		return scxml.Load(f.fsys, file, scxml.Vocabulary[C]{Leaves: f.forcible})
	}
	return btxml.Load(f.fsys, file, f.forcible...)
}

// Edited is for [Trees].
func (f *Files[C]) Edited(texts map[string]string) (Trees[C], error) {
	edited := *f
	edited.fsys, edited.built = maps.Clone(f.fsys), map[string]*bt.Tree[C]{}
	for name, text := range texts {
		if !fs.ValidPath(name) || name == "." {
			return nil, fmt.Errorf("%.80q is not the name of a tree file", name)
		}
		edited.fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return &edited, nil
}

// Names lists the files in order.
func (f *Files[C]) Names() []string { return slices.Sorted(maps.Keys(f.fsys)) }

// FS holds the files as they now are.
func (f *Files[C]) FS() fs.FS { return f.fsys }

// Leaves lists those that the trees can use.
func (f *Files[C]) Leaves() []bt.Node[C] { return f.leaves }

// Options are the settings with which the trees are built.
func (f *Files[C]) Options() bt.Options { return f.options }
