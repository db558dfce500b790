package bt

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"offguard/ai/script"
)

// MaxScripts is the most bytes of script in a tree, with its subtrees expanded. A script that
// reads a key before the one that makes it is counted again.
const MaxScripts = 1 << 20

// job is a script that has yet to be compiled.
type job struct {
	at      NodeID
	scope   *scope
	scripts *scripts
	port    string
	size    int
	late    bool // it gives a key a type only if nothing else does
	do      func(*names) error

	lacks error // why it is waiting for a key
}

// compiler gives keys the types of the values that scripts declare them with. A script may read a
// key that a later one makes, so it waits for that.
type compiler struct {
	*wiring
	facts   script.Scope[*Call]
	ready   []*job
	waiting map[target][]*job
	spent   int
}

// factsOf makes a host's scope read from the agent of a Call.
func factsOf[C any](scope any) (script.Scope[*Call], error) {
	switch scope := scope.(type) {
	case nil:
		return script.Names[*Call]{}, nil
	case script.Scope[C]:
		return hostScope[C]{scope}, nil
	default:
		var agent C
		return nil, fmt.Errorf("Options.Scope is a %T, which is not a script.Scope of this tree's agent, a %T", scope, agent)
	}
}

type hostScope[C any] struct{ script.Scope[C] }

func (h hostScope[C]) Find(name string, use script.Use) (script.Variable[*Call], error) {
	v, err := h.Scope.Find(name, use)
	return forCall(v), err
}

func forCall[C any](v script.Variable[C]) script.Variable[*Call] {
	adapted := script.Variable[*Call]{Kind: v.Kind, Choices: v.Choices, Accepts: v.Accepts}
	adapted.Get = func(call *Call) script.Value { return v.Get(*(*C)(call.agent)) }
	if v.Set != nil {
		adapted.Set = func(call *Call, to script.Value) error {
			call.restless = true
			return v.Set(*(*C)(call.agent), to)
		}
	}
	if v.Leeway != nil {
		adapted.Leeway = func(call *Call, amount float64) { v.Leeway(*(*C)(call.agent), amount) }
	}
	return adapted
}

func (c *compiler) compileAll() (NodeID, error) {
	c.waiting = map[target][]*job{}
	for _, late := range []bool{false, true} {
		c.ready = slices.DeleteFunc(slices.Clone(c.jobs), func(j *job) bool { return j.late != late })
		for len(c.ready) > 0 {
			j := c.ready[0]
			c.ready = c.ready[1:]
			if err := c.compile(j); err != nil {
				return j.at, j.blame(err)
			}
		}
	}
	return 0, nil
}

func (j *job) blame(err error) error { return fmt.Errorf("%s: %w", j.port, err) }

// mostGuessed is how many of a script's keys of unknown type may be taken for text. Any others are numbers.
const mostGuessed = 4

// compile does a job, or has it wait.
func (c *compiler) compile(j *job) (first error) {
	for guess, tries := 0, 1; guess < tries; guess++ {
		if c.spent += j.size; c.spent > MaxScripts {
			return fmt.Errorf("the tree has more than %d KiB of scripts", MaxScripts>>10)
		}
		n := names{compiler: c, job: j, guess: guess}
		err := j.do(&n)
		var unknown *unknownKey
		switch j.lacks = nil; {
		case err == nil:
			j.scripts.places = append(j.scripts.places, n.places...)
			return nil
		case errors.As(err, &unknown):
			j.lacks, c.waiting[unknown.target] = err, append(c.waiting[unknown.target], j)
			return nil
		}
		first, tries = cmp.Or(first, err), max(tries, 1<<min(len(n.guessed), mostGuessed))
	}
	return first
}

// typed wakes the jobs that were waiting for a key.
func (c *compiler) typed(t target) {
	c.ready = append(c.ready, c.waiting[t]...)
	delete(c.waiting, t)
}

// undeclared blames a script that is still waiting, and if it can one whose key no other would have made.
func (c *compiler) undeclared() (NodeID, error) {
	var blamed *job
	for _, j := range c.jobs {
		if j.lacks != nil && (blamed == nil || c.wouldBeMade(blamed) && !c.wouldBeMade(j)) {
			blamed = j
		}
	}
	if blamed == nil {
		return 0, nil
	}
	return blamed.at, blamed.blame(blamed.lacks)
}

// wouldBeMade reports whether the key that a job lacks is declared in a script that has stopped at another name.
func (c *compiler) wouldBeMade(j *job) bool {
	var key *unknownKey
	errors.As(j.lacks, &key)
	const mostLooked = 64
	looked := 0
	for _, other := range c.jobs {
		var stopped *script.Error
		if !errors.As(other.lacks, &stopped) {
			continue
		}
		if looked++; looked > mostLooked || strings.Contains(strings.ReplaceAll(stopped.Source, " ", ""), key.name+":=") {
			return true
		}
	}
	return false
}
