package workshop

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/inspect"
	"offguard/ai/scxml"
	"offguard/game/keeping/session"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/levels"
	"offguard/levels/kinds"
	"offguard/overlay/edit"
)

// bench makes the workshop's changes to a run, each of which can be undone.
type bench struct {
	session *session.Session
	files   inspect.Editable[*guard.Guard]
	history edit.History
	object  int // the guard's, in the level

	listed *guard.Trees // what the rest are from
	loaded []*guard.Kind
	texts  map[string]string
	needs  map[string][]string // by kind
}

func (b *bench) trees() *guard.Trees {
	if trees := b.session.Sim.Trees(); trees != b.listed {
		b.listed, b.texts, b.needs = trees, trees.Texts(), map[string][]string{}
		b.loaded = nil
		for _, name := range trees.KindNames() {
			if k, err := trees.Kind(name); err == nil {
				b.loaded = append(b.loaded, k)
			}
		}
	}
	return b.listed
}

func (b *bench) kinds() []*guard.Kind { b.trees(); return b.loaded }

func (b *bench) text(file string) string { b.trees(); return b.texts[file] }

func (b *bench) objectOf(g *guard.Guard) int { return b.session.Level().Guards[g.Post].Object }

// step is a part of a change, and its reverse.
type step struct{ do, undo func() error }

// apply makes a change of several steps. If one is refused, those before it are taken back.
func (b *bench) apply(what string, steps ...step) error {
	reversed := make([]step, len(steps))
	for i, s := range steps {
		reversed[len(steps)-1-i] = step{s.undo, s.do}
	}
	return b.history.Do(what, func() error { return take(steps) }, func() error { return take(reversed) })
}

func take(steps []step) error {
	if len(steps) == 0 {
		return nil
	} else if err := steps[0].do(); err != nil {
		return err
	} else if err := take(steps[1:]); err != nil {
		return errors.Join(err, steps[0].undo())
	}
	return nil
}

// write gives a file a text. Taking that back removes a file that was new.
func (b *bench) write(file, text string) step {
	old := b.text(file)
	return step{func() error { return b.files.Replace(file, text) }, func() error { return b.files.Replace(file, old) }}
}

// revise edits a kind's own file, after some other steps. change is also given the kind with all that he inherits.
func (b *bench) revise(name, what string, change func(own, whole *kinds.File) error, first ...step) error {
	k, err := b.trees().Kind(name)
	if err != nil {
		return err
	}
	own, err := kinds.Read(k.File, []byte(b.text(k.File)))
	if err != nil {
		return err
	}
	unchanged := own.Text()
	if err = change(own, k.Whole); err == nil && (own.Text() != unchanged || first != nil) {
		err = b.apply(what, append(first, b.write(k.File, own.Text()))...)
	}
	if mistake := (*kinds.Error)(nil); errors.As(err, &mistake) && path.Base(mistake.File) == path.Base(k.File) {
		return errors.New(keyPrefix.ReplaceAllString(mistake.Err.Error(), "")) // the control that was used says where
	}
	return err
}

var keyPrefix = regexp.MustCompile(`^modes\.\S+\.\S+: `)

// ownMode returns a mode's entry in a kind's own file, which it adds if the mode is only inherited.
func ownMode(own *kinds.File, name string) *kinds.Mode {
	i := slices.IndexFunc(own.Modes, func(m kinds.Mode) bool { return m.Name == name })
	if i < 0 {
		i, own.Modes = len(own.Modes), append(own.Modes, kinds.Mode{Name: name})
	}
	return &own.Modes[i]
}

func findMode(f *kinds.File, name string) int {
	return slices.IndexFunc(f.Modes, func(m kinds.Mode) bool { return m.Name == name })
}

// inherits reports whether a kind would have a mode even if his own file did not.
func (b *bench) inherits(k *guard.Kind, mode string) bool {
	if k.Own.Like == "" {
		return false
	}
	parent, err := b.trees().Kind(k.Own.Like)
	return err == nil && findMode(parent.Whole, mode) >= 0
}

// hasHeirs reports whether another kind starts from one.
func (b *bench) hasHeirs(k *guard.Kind) bool {
	return slices.ContainsFunc(b.kinds(), func(other *guard.Kind) bool { return other.Name != k.Name && strings.EqualFold(other.Own.Like, k.Name) })
}

// freeName returns a name like stem that taken does not refuse.
func freeName(stem string, taken func(string) bool) string {
	name := stem
	for i := 2; taken(name); i++ {
		name = stem + strconv.Itoa(i)
	}
	return name
}

func (b *bench) isKind(name string) bool {
	return slices.ContainsFunc(b.trees().KindNames(), func(other string) bool { return strings.EqualFold(name, other) })
}

func (b *bench) checkNewKind(name string) error {
	if b.isKind(name) {
		return fmt.Errorf("there is already a kind called %s", name)
	}
	return kinds.CheckName(name)
}

// copy makes a kind that starts from a guard's, and makes him one of it.
func (b *bench) copy(g *guard.Guard, name string) error {
	before, inLevel := b.session.Level().Object(b.objectOf(g))
	if err := b.checkNewKind(name); err != nil {
		return err
	} else if !inLevel {
		return errors.New("he is one of a crowd, and not of the map; post a guard in the editor, and copy his kind")
	}
	from := g.Kind()
	become := func(kind string) func() error {
		return func() error {
			o, posted := b.session.Level().Object(before.ID)
			if !posted {
				return nil
			}
			o.PropertySet = levels.Set(o.PropertySet, "kind", kind)
			return b.session.Meddle(sim.Meddle{Kind: sim.EditLevel, Edit: &levels.Edit{Op: levels.ChangeObject, Object: &o}})
		}
	}
	file := path.Join(path.Dir(from.File), name+kinds.Extension)
	return b.apply("the new kind", b.write(file, (&kinds.File{Like: from.Name}).Text()), step{become(name), become(before.Properties["kind"])})
}

// workFiles lists every tree and machine that can be run.
func (b *bench) workFiles() []string {
	trees := b.trees()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(b.texts)), func(file string) bool {
		if path.Ext(file) == kinds.Extension {
			return true
		}
		_, err := trees.Load(file)
		return err != nil
	})
}

// find returns the file that another means by a name, or "".
func (b *bench) find(from, name string) string {
	for _, wanted := range [...]string{path.Join(path.Dir(from), name), path.Clean(name)} {
		for file := range b.texts {
			if strings.EqualFold(file, wanted) {
				return file
			}
		}
	}
	return ""
}

// workOf returns the tree or the machine that does a mode's work, or "" if it plans.
func (b *bench) workOf(k *guard.Kind, m kinds.Mode) string {
	b.trees()
	key := "modes." + m.Name + ".tree"
	if m.Machine != "" {
		key = "modes." + m.Name + ".machine"
	}
	return b.find(k.Whole.Source(key).File, m.File())
}

// run lists the files that a kind's modes run, and then those that they use.
func (b *bench) run(k *guard.Kind) []string {
	if b.trees(); b.needs[k.Name] != nil {
		return b.needs[k.Name]
	}
	files := []string{}
	add := func(file string) {
		if file != "" && !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	for _, m := range k.Whole.Modes {
		add(b.workOf(k, m))
	}
	for _, name := range kinds.Mentions(k.File, k.Whole.Text()) { // what his plans use, and his fallback
		add(b.find(k.File, name))
	}
	for i := 0; i < len(files); i++ {
		for _, name := range kinds.Mentions(files[i], b.texts[files[i]]) {
			add(b.find(files[i], name))
		}
	}
	b.needs[k.Name] = files
	return files
}

// sharers lists the other kinds that run a file.
func (b *bench) sharers(k *guard.Kind, file string) (names []string) {
	for _, other := range b.kinds() {
		if other.Name != k.Name && slices.Contains(b.run(other), file) {
			names = append(names, other.Name)
		}
	}
	return names
}

// newFile names a tree or a machine that is to be a kind's own.
func (b *bench) newFile(k *guard.Kind, stem, extension string) string {
	b.trees()
	stem = freeName(k.Name+"-"+stem, func(stem string) bool { return b.find(k.File, stem+extension) != "" })
	return path.Join(path.Dir(k.File), stem+extension)
}

func stemOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// give has a file do a mode's work.
func give(k *guard.Kind, m *kinds.Mode, file string) {
	file = strings.TrimPrefix(file, path.Dir(k.File)+"/")
	if m.Tree, m.Machine, m.Goal, m.Task = file, "", nil, ""; scxml.IsFile(file) {
		m.Tree, m.Machine = "", file
	}
}

// ownCopy gives a kind a copy of a file, in each mode that runs it or has it as a leaf, and returns the copy's name.
func (b *bench) ownCopy(k *guard.Kind, file string) (string, error) {
	copied := b.newFile(k, stemOf(file), path.Ext(file))
	steps, given := []step{b.write(copied, b.text(file))}, map[string]string{file: copied}
	leaf := regexp.MustCompile(`(?i)(</?|\bID=")` + regexp.QuoteMeta(stemOf(file)) + `([\s/>"])`)
	for _, m := range k.Whole.Modes {
		if work := b.workOf(k, m); scxml.IsFile(file) && given[work] == "" && leaf.MatchString(b.text(work)) {
			if given[work] = work; len(b.sharers(k, work)) > 0 {
				given[work] = b.newFile(k, stemOf(work), path.Ext(work))
			}
			steps = append(steps, b.write(given[work], leaf.ReplaceAllString(b.text(work), "${1}"+stemOf(copied)+"${2}")))
		}
	}
	return copied, b.revise(k.Name, "his own copy", func(own, whole *kinds.File) error {
		for _, m := range whole.Modes {
			if work := given[b.workOf(k, m)]; work != "" {
				give(k, ownMode(own, m.Name), work)
			}
		}
		if len(steps) == 1 && !slices.ContainsFunc(whole.Modes, func(m kinds.Mode) bool { return b.workOf(k, m) == file }) {
			return errors.New("none of his modes runs it directly; copy the file that includes it first")
		}
		return nil
	}, steps...)
}
