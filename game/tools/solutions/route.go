// Package solutions finds a winning run of each mission. A route file says where to go and what
// to do there; the solver finds when, by trying each step and backing off from any that is noticed.
package solutions

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
)

// Route is a way through a level, without its timing.
type Route struct {
	level *levels.Level
	steps []step
}

// step is one thing to do. The thief may wait before it, but not during it.
type step struct {
	source string // such as "crypt.route:4: douse 6,24"
	stirs  bool   // it changes what the guards will do
	play   func(*attempt) error
}

// verb makes a step from one of the words that follow it.
type verb func(level *levels.Level, word string) (step, error)

var verbs = map[string]verb{
	"sneak":  toPlace(false, func(a *attempt, p geom.Vec) error { return a.goTo(p, sneaking) }),
	"walk":   toPlace(false, func(a *attempt, p geom.Vec) error { return a.goTo(p, world.Input{}) }),
	"sprint": toPlace(false, func(a *attempt, p geom.Vec) error { return a.goTo(p, world.Input{Sprint: true}) }),
	"ride":   toPlace(false, (*attempt).ride),
	"hide":   toPlace(false, func(a *attempt, p geom.Vec) error { return a.useAt(p, world.Hide) }),
	"douse":  toPlace(true, func(a *attempt, p geom.Vec) error { return a.useAt(p, world.Douse) }),
	"pebble": toPlace(true, func(a *attempt, p geom.Vec) error { return a.throw(world.Pebble, p) }),
	"smoke":  toPlace(true, func(a *attempt, p geom.Vec) error { return a.throw(world.Smoke, p) }),
	"lift":   liftKey,
}

// OpenRoute reads a route file. Its name, up to the first dot, is that of a shipped level.
func OpenRoute(path string) (*Route, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	level, err := levels.Open(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return ParseRoute(path, string(text), level)
}

// ParseRoute reads the text of a route file, whose name is for messages. Each line is a verb and
// one or more words, and each word makes a step. A # starts a comment.
func ParseRoute(name, text string, level *levels.Level) (*Route, error) {
	route := &Route{level: level}
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		where := fmt.Sprintf("%s:%d", name, i+1)
		makeStep, known := verbs[words[0]]
		if !known {
			return nil, fmt.Errorf("%s: unknown verb %q", where, words[0])
		}
		if len(words) == 1 {
			return nil, fmt.Errorf("%s: nothing follows %q", where, words[0])
		}
		for _, word := range words[1:] {
			s, err := makeStep(level, word)
			if s.source = fmt.Sprintf("%s: %s %s", where, words[0], word); err != nil {
				return nil, fmt.Errorf("%s: %w", s.source, err)
			}
			route.steps = append(route.steps, s)
		}
	}
	if len(route.steps) == 0 {
		return nil, fmt.Errorf("%s: it has no steps", name)
	}
	return route, nil
}

func toPlace(stirs bool, play func(*attempt, geom.Vec) error) verb {
	return func(level *levels.Level, word string) (step, error) {
		place, err := parsePlace(level, word)
		return step{stirs: stirs, play: func(a *attempt) error { return play(a, place) }}, err
	}
}

func parsePlace(level *levels.Level, word string) (geom.Vec, error) {
	switch word {
	case "loot":
		return level.Loot, nil
	case "exit":
		return level.Exit, nil
	}
	var x, y int
	if _, err := fmt.Sscanf(word+"\n", "%d,%d\n", &x, &y); err != nil {
		return geom.Vec{}, errors.New(`a place is "loot", "exit" or a tile such as 12,7`)
	}
	if level.At(x, y).Wall {
		return geom.Vec{}, errors.New("that tile is a wall")
	}
	return geom.Centre(x, y), nil
}

func liftKey(level *levels.Level, word string) (step, error) {
	post := slices.IndexFunc(level.Guards, func(g levels.Guard) bool { return g.Key != levels.NoKey && levels.KeyNames[g.Key] == word })
	if post < 0 {
		return step{}, errors.New("no guard wears that key")
	}
	return step{play: func(a *attempt) error { return a.liftKey(a.Guards[post].BodyID) }}, nil
}
