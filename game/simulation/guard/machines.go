package guard

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"offguard/ai/agent"
	"offguard/ai/bt"
	"offguard/ai/btxml"
	"offguard/ai/scxml"
	"offguard/levels/kinds"
)

// Leaves lists the leaves that a guard's trees can use, with the game's own machines.
func Leaves() []bt.Node[*Guard] { return slices.Clone(shippedLeaves()) }

var shippedLeaves = sync.OnceValue(func() []node { return new(Trees).withTexts(nil).Leaves() })

// Leaves lists the leaves that these trees can use: the game's, and each machine that loads.
func (t *Trees) Leaves() []bt.Node[*Guard] {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	all := slices.Clone(leaves)
	for _, file := range t.names() {
		if !scxml.IsFile(file) {
			continue
		}
		if machine, err := t.machine(file, ""); err == nil && !has(all, machine.ID()) {
			all = append(all, machine)
		}
	}
	return all
}

func has(nodes []node, id string) bool {
	return slices.ContainsFunc(nodes, func(n node) bool { return n.ID() == id })
}

// machine describes a machine's file as a leaf with some ID. By default that is the file's name, as the machine spells it.
func (t *Trees) machine(file, id string) (none node, err error) {
	defer func() {
		if mistake := (*btxml.Error)(nil); errors.As(err, &mistake) && mistake.Source.File == file {
			mistake.Source.File = t.shown(file)
		}
	}()
	text, err := readAtMost(t.files, file, btxml.MaxFileSize+1)
	if err != nil {
		return none, &btxml.Error{Source: bt.Source{File: file}, Err: err}
	}
	document, err := scxml.Read(file, text)
	if err != nil {
		return none, err
	}
	if stem := strings.TrimSuffix(path.Base(file), path.Ext(file)); id != "" {
		document.Name = id
	} else if !strings.EqualFold(document.Name, stem) {
		document.Name = stem
	}
	t.reading = append(t.reading, file)
	defer func() { t.reading = t.reading[:len(t.reading)-1] }()
	usable, err := t.leavesFor(file, string(text))
	if err != nil {
		return none, err
	}
	return scxml.Describe(document, t.files, scxml.Vocabulary[*Guard]{Leaves: usable, Event: signalEvent})
}

// leavesFor returns the game's leaves, and the machines that some XML in a file uses as leaves, or that its includes do.
func (t *Trees) leavesFor(file, xml string) ([]node, error) {
	usable, seen := agent.WithScriptCondition(leaves), map[string]bool{file: true}
	for texts := [][2]string{{file, xml}}; len(texts) > 0; texts = texts[1:] {
		from, text := texts[0][0], texts[0][1]
		for _, id := range kinds.Leaves(text) {
			source := t.machineFile(from, id)
			if source == "" || has(usable, id) || slices.Contains(t.reading, source) || len(t.reading) >= scxml.MaxDepth {
				continue
			}
			if _, described := t.machines[source+id]; !described {
				machine, err := t.machine(source, id)
				if err != nil {
					return nil, err
				}
				t.machines[source+id] = machine
			}
			usable = append(slices.Clip(usable), t.machines[source+id])
		}
		for _, include := range kinds.Includes(text) {
			if name := path.Join(path.Dir(from), include); !seen[name] && fs.ValidPath(name) && len(seen) <= btxml.MaxFiles {
				included, _ := readAtMost(t.files, name, btxml.MaxFileSize) // whatever needs it reports that it is missing
				seen[name], texts = true, append(texts, [2]string{name, string(included)})
			}
		}
	}
	return usable, nil
}

// machineFile returns the name of the machine that a file means by a leaf, or "". One beside it comes first.
func (t *Trees) machineFile(from, id string) string {
	for _, wanted := range [...]string{path.Join(path.Dir(from), id+scxml.Extension), id + scxml.Extension} {
		if i := slices.IndexFunc(t.names(), func(name string) bool { return strings.EqualFold(name, wanted) }); i >= 0 {
			return t.names()[i]
		}
	}
	return ""
}
