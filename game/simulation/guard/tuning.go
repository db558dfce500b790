package guard

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"offguard/ai/suggest"
	"offguard/game/simulation/world"
)

// Tuning is the numbers, shared by every guard, that can be changed while a run goes on.
type Tuning struct {
	// A swordsman's timings, in milliseconds, which every kind's follow in proportion, and the ranges, in percent of the weapon's own.
	WindUp, Recovery, Cooldown int
	Reach, Spread              int
	// Weights scale each mode's utility, in percent.
	Weights [ModeCount]int
}

// DefaultTuning is how a run begins.
var DefaultTuning = Tuning{
	WindUp: WindUpTime * 1000 / world.Second, Recovery: 260, Cooldown: 1000, Reach: 100, Spread: 100,
	Weights: [...]int{100, 100, 100, 100, 100},
}

// Knob is one number of a [Tuning].
type Knob struct {
	Name, Unit string
	Min, Max   int
	In         func(*Tuning) *int
}

// Knobs lists what can be tuned.
var Knobs = func() []Knob {
	knobs := []Knob{
		{"wind-up", "ms", 50, 2000, func(t *Tuning) *int { return &t.WindUp }},
		{"recovery", "ms", 0, 2000, func(t *Tuning) *int { return &t.Recovery }},
		{"cooldown", "ms", 50, 5000, func(t *Tuning) *int { return &t.Cooldown }},
		{"reach", "%", 80, 200, func(t *Tuning) *int { return &t.Reach }},
		{"spread", "%", 20, 180, func(t *Tuning) *int { return &t.Spread }},
	}
	for mode := range ModeCount {
		knobs = append(knobs, Knob{mode.String(), "%", 0, 100, func(t *Tuning) *int { return &t.Weights[mode] }})
		if mode == Patrol {
			knobs[len(knobs)-1].Min = 1 // some mode must always be open to him
		}
	}
	return knobs
}()

// Set changes the knob that has a name.
func (t *Tuning) Set(name, text string) error {
	names := make([]string, len(Knobs))
	for i, knob := range Knobs {
		names[i] = knob.Name
	}
	i := slices.Index(names, name)
	if i < 0 {
		return fmt.Errorf("there is nothing to tune called %.40q%s", name, suggest.Hint(name, names))
	}
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if knob := Knobs[i]; err != nil || value < knob.Min || value > knob.Max {
		return fmt.Errorf("%s is %.40q; use a whole number from %d to %d %s", name, text, knob.Min, knob.Max, knob.Unit)
	}
	*Knobs[i].In(t) = value
	return nil
}

func inTicks(msec int) int64 { return (int64(msec)*world.Second + 999) / 1000 }
