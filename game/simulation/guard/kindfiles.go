package guard

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"offguard/ai/agent"
	"offguard/ai/scxml"
	"offguard/ai/suggest"
	"offguard/assets"
	"offguard/levels"
	"offguard/levels/kinds"
)

// KindNames lists the kinds that there are files for: the game's own, and then the rest in order.
func (t *Trees) KindNames() []string {
	names := slices.Clone(kinds.Shipped)
	for _, file := range t.names() {
		if name, is := kindName(file); is && !slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) }) {
			names = append(names, name)
		}
	}
	slices.Sort(names[len(kinds.Shipped):])
	return names
}

// kindName returns the name of the kind that a file describes, if it does describe one.
func kindName(file string) (name string, is bool) {
	file, _ = levels.TreePath(file)
	name = strings.TrimSuffix(file, path.Ext(file))
	return name, strings.EqualFold(path.Ext(file), kinds.Extension) && kinds.CheckName(name) == nil
}

// names lists the files that there were when it was first called.
func (t *Trees) names() []string {
	if t.known == nil {
		t.known, _ = fs.Glob(assets.Trees(), "*") // fails only for a bad pattern
		if t.files.own != nil {
			own, _ := fs.Glob(t.files.own, "*")
			t.known = slices.AppendSeq(append(t.known, own...), maps.Keys(t.files.fixed))
		}
		t.known = slices.DeleteFunc(slices.AppendSeq(t.known, maps.Keys(t.files.level)), func(name string) bool { return !kinds.IsMindFile(name) })
		slices.Sort(t.known)
		t.known = slices.Compact(t.known)
	}
	return t.known
}

// kindFile returns the name of a kind's file, or "". The map's comes first, if that is wanted.
func (t *Trees) kindFile(name string, ofMap bool) (found string) {
	for _, file := range t.names() {
		kind, is := kindName(file)
		if _, carried := levels.TreePath(file); is && strings.EqualFold(kind, name) && (carried && ofMap || !carried && t.replaces(file, found)) {
			found = file
		}
	}
	return found
}

// replaces reports whether a file takes the place of another whose name differs at most in case, or of none.
func (t *Trees) replaces(file, other string) bool {
	_, carried := levels.TreePath(other)
	_, err := fs.Stat(assets.Trees(), file)
	return other == "" || !carried && err != nil
}

// Kind loads a kind, and all that it runs.
func (t *Trees) Kind(name string) (*Kind, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if k := t.kinds[name]; k != nil {
		return k, nil
	}
	k := &Kind{Name: name, File: t.kindFile(name, true)}
	if k.File == "" {
		return nil, t.noKind(name)
	}
	revision, err := t.describe(k)
	if err == nil {
		err = t.compile(k, revision)
	}
	if mistake := (*kinds.Error)(nil); errors.As(err, &mistake) {
		mistake.File = t.shown(mistake.File)
	}
	if err != nil {
		return nil, err
	}
	t.kinds[name] = k
	return k, nil
}

func (t *Trees) noKind(name string) error {
	hint := suggest.Hint(name, t.KindNames())
	if hint == "" {
		hint = fmt.Sprintf("; put %.40s%s beside the map, or in --trees", name, kinds.Extension)
	}
	return fmt.Errorf("there is no kind of guard called %.40q%s", name, hint)
}

// shown returns a file's name as its author knows it.
func (t *Trees) shown(name string) string {
	if t.dir != "" {
		for _, own := range namesInFolder(name) {
			if slices.Contains(t.listed, own) {
				return filepath.Join(t.dir, filepath.FromSlash(own))
			}
		}
	}
	file, _ := levels.TreePath(name)
	return file
}

// describe reads a kind's file and those that it is like, and returns their texts.
func (t *Trees) describe(k *Kind) (texts string, err error) {
	var line []*kinds.File
	var seen []string
	for file, files := k.File, t.FS(); ; {
		text, err := readAtMost(files, file, kinds.MaxFileSize+1)
		if err != nil {
			return "", &kinds.Error{Source: kinds.Source{File: file}, Err: err}
		}
		f, err := kinds.Read(file, text)
		if err != nil {
			return "", err
		}
		if line, seen, texts = append(line, f), append(seen, file), texts+string(text); f.Like == "" {
			break
		}
		like := strings.TrimSuffix(f.Like, kinds.Extension)
		_, ofMap := levels.TreePath(file)
		self, _ := kindName(file)
		switch file = t.kindFile(like, ofMap && !strings.EqualFold(like, self)); {
		case file == "" && !strings.EqualFold(like, self):
			return "", f.Errorf("like", "%w", t.noKind(like))
		case len(line) == kinds.MaxLikeDepth:
			return "", line[0].Errorf("like", "more than %d kinds are each like the next", kinds.MaxLikeDepth)
		case file != "" && !slices.Contains(seen, file):
		case slices.Contains(kinds.Shipped, strings.ToLower(like)): // a file that replaces one of the game's may start from it
			file, files = strings.ToLower(like)+kinds.Extension, assets.Trees()
		default:
			return "", f.Errorf("like", "this makes %s like himself", like)
		}
	}
	k.Own, k.Whole = line[0], &kinds.File{}
	for _, f := range slices.Backward(line) {
		k.Whole = f.Over(k.Whole)
	}
	return texts, k.Whole.CheckWhole()
}

func readAtMost(files fs.FS, name string, size int64) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, size))
}

// beside returns the name of a file that another mentions. A map's file means the map's own, if it has one.
func (t *Trees) beside(from, mentioned string) string {
	if name := path.Join(path.Dir(from), mentioned); slices.Contains(t.names(), name) {
		return name
	}
	return path.Clean(mentioned)
}

// Check loads a file that is a kind or a machine, which no guard may yet need.
func (t *Trees) Check(file string) (err error) {
	if name, is := kindName(file); is {
		_, err = t.Kind(name)
	} else if strings.EqualFold(path.Ext(file), kinds.Extension) {
		err = fmt.Errorf("%s: %w", file, kinds.CheckName(name))
	} else if scxml.IsFile(file) {
		_, err = t.Load(file)
	}
	return err
}

// CheckFor is [Trees.Check] for a file that has just been edited, and also finds whether a level's guards can still be posted.
func (t *Trees) CheckFor(level *levels.Level, file string) error {
	var err error
	if slices.Contains(t.names(), file) { // and not taken away
		err = t.Check(file)
	}
	for i := 0; err == nil && i < len(level.Guards); i++ {
		_, err = t.kindFor(&level.Guards[i])
	}
	return err
}

// minds is [Trees] as the runtime sees them.
type minds struct{ *Trees }

func (m minds) Kind(name string) (*agent.Kind[*Guard], error) {
	k, err := m.Trees.Kind(name)
	if err != nil {
		return nil, err
	}
	return k.mind, nil
}

func (m minds) Edited(texts map[string]string) (agent.Trees[*Guard], error) {
	edited, err := m.With(texts)
	return minds{edited}, err
}
