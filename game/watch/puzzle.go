// Package watch is Keep watch without its window: puzzles in which a thief gets through, and the
// player mends a guard's tree, or moves posts, routes and lamps, until he is caught on every seed.
package watch

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"offguard/assets"
	"offguard/game/scenario"
)

// Puzzle is a scenario that fails as it is given. Its section watch.txt has the rest of this, as "name: text" lines.
type Puzzle struct {
	Name        string
	Title, Idea string
	Brief       string
	Lesson      string // told once it is solved
	Hints       []string
	Budget      int     // in coins
	Moment      float64 // the second at which the fault is plain to see
	Node        string  // the one to ask about then
	Look        string  // what there is to see then, on the first night

	scenario *scenario.Scenario
}

// Names lists the puzzles' names in order, without reading them.
func Names() []string {
	names, _ := fs.Glob(assets.Watch(), "*"+scenario.Extension) // fails only for a bad pattern
	for i, file := range names {
		names[i] = nameOf(file)
	}
	return names
}

// nameOf returns what follows the number in a file's name.
func nameOf(file string) string {
	_, name, _ := strings.Cut(strings.TrimSuffix(file, scenario.Extension), "-")
	return name
}

// Puzzles lists them in order.
var Puzzles = sync.OnceValue(func() (puzzles []*Puzzle) {
	scenarios, err := scenario.ReadAll(assets.Watch())
	for i := 0; i < len(scenarios) && err == nil; i++ {
		puzzles = append(puzzles, &Puzzle{scenario: scenarios[i]})
		err = puzzles[i].read()
	}
	if err != nil {
		panic(err) // they are compiled in, and tested
	}
	return puzzles
})

// Find returns nil if no puzzle has the name.
func Find(name string) *Puzzle {
	for _, p := range Puzzles() {
		if p.Name == name {
			return p
		}
	}
	return nil
}

func (p *Puzzle) read() (err error) {
	p.Name = nameOf(p.scenario.Name())
	texts := map[string]*string{"title": &p.Title, "idea": &p.Idea, "brief": &p.Brief, "lesson": &p.Lesson, "node": &p.Node, "look": &p.Look}
	for line := range strings.Lines(strings.ReplaceAll(p.scenario.Notes["watch.txt"], "\n  ", " ")) {
		switch name, text, _ := strings.Cut(strings.TrimSpace(line), ": "); {
		case texts[name] != nil:
			*texts[name] = text
		case name == "hint":
			p.Hints = append(p.Hints, text)
		case name == "budget":
			p.Budget, err = strconv.Atoi(text)
		case name == "moment":
			p.Moment, err = strconv.ParseFloat(text, 64)
		default:
			err = fmt.Errorf("watch.txt cannot have %q", name)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", p.scenario.File, err)
		}
	}
	return nil
}
