package guard

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"offguard/ai/bt"
	"offguard/ai/trace"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// EventSay is the trace event for a spoken line, which is its reason.
const EventSay trace.Kind = "say"

// How far a guard is heard, by the way that sound travels.
const (
	shoutRadius = 12 * geom.Tile
	orderRadius = 24 * geom.Tile
	bellRadius  = 40 * geom.Tile
)

// shoutSuffix makes a guard's name into that of his voice.
const shoutSuffix = "'s shout"

// Errand is what a captain tells a man to do.
type Errand uint8

// The errands. The last is the captain's own.
const (
	noErrand Errand = iota
	holdExit
	flank
	sweep
	alarm
)

var errandNames = []string{"none", "hold_exit", "flank", "sweep"}

// MarshalText writes the errand as tree files do.
func (e Errand) MarshalText() ([]byte, error) { return []byte(errandNames[e]), nil }

// UnmarshalText reads the errand as tree files write it.
func (e *Errand) UnmarshalText(text []byte) error { return parseName(e, errandNames, text) }

func parseName[T ~uint8](value *T, names []string, text []byte) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
	}
	*value = T(i)
	return nil
}

// Speech is what a guard has said.
type Speech struct {
	Line  string `json:",omitempty"` // the last
	Tick  int64
	Calls Calls `json:",omitzero"`
	// The line before the last, which may not have been read yet.
	Before     string `json:",omitempty"`
	BeforeTick int64  `json:",omitempty"`

	g     *Guard
	sound world.Sound // of his voice
}

// Lately yields his last two lines and their ticks, in order. Spotting the thief takes them back.
func (s *Speech) Lately() iter.Seq2[string, int64] {
	return func(yield func(string, int64) bool) {
		if s.Line != "" && (s.Before == "" || s.BeforeTick > s.Tick || yield(s.Before, s.BeforeTick)) {
			yield(s.Line, s.Tick)
		}
	}
}

// Calls holds the tick on which a guard last gave each errand. noErrand stands for a plain shout.
type Calls [alarm + 1]int64

func (c *Calls) due(e Errand, now, interval int64) bool { return c[e] == 0 || now-c[e] >= interval }

var (
	line   = bt.Input[string]("line")
	man    = bt.Input[world.BodyID]("man")
	errand = bt.Input[Errand]("errand")
)

var (
	_ = register(bt.Instant("Say", func(g *Guard, call *bt.Call) bt.Status {
		g.Speech.say(line.Get(call))
		return bt.Success
	}, line))

	_ = register(bt.Instant("Mutter", func(g *Guard, call *bt.Call) bt.Status {
		g.Speech.mutter(line.Get(call))
		return bt.Success
	}, line))

	_ = register(command("Shout", TaskShout, func(*Guard, *bt.Call) Order { return Order{} }))

	_ = register(command("Cry", TaskShout, func(_ *Guard, call *bt.Call) Order {
		return Order{Ticks: call.Ticks(int(anyTime.Get(call))), Within: geom.Length(carries.Get(call))}
	}, anyTime, carries))

	_ = register(command("RingBell", TaskRing, func(*Guard, *bt.Call) Order { return Order{Ticks: 3 * world.Second / 2} }))

	orderLeaf = register(command("Order", TaskShout, func(_ *Guard, call *bt.Call) Order {
		return Order{Ticks: world.Second * 2 / 3, Errand: errand.Get(call), Man: man.Get(call), Place: to.Get(call)}
	}, to, man, errand))
)

// say speaks one of the lines between bars, unless he has lately said one of them.
func (s *Speech) say(lines string) {
	const quietTime = 6 * world.Second
	if s.g.Now()-s.Tick < quietTime && strings.Contains(lines, s.Line) {
		return
	}
	for range s.g.Random.Below(1 + strings.Count(lines, "|")) {
		_, lines, _ = strings.Cut(lines, "|")
	}
	s.Before, s.BeforeTick = s.Line, s.Tick
	s.Line, _, _ = strings.Cut(lines, "|")
	s.Tick = s.g.Now()
	defer s.g.Log().Because(s.g.Log().Cause()) // nothing follows from what he says
	if event := s.g.Log().Add(EventSay); event != nil {
		event.Reason = s.Line
	}
}

// mutter is say for what can wait: he keeps quiet if he has only just spoken, or cannot speak.
func (s *Speech) mutter(lines string) {
	if lines != "" && !s.g.kind.Animal && s.g.Now()-s.Tick > 3*world.Second/2 {
		s.say(lines)
	}
}

// sighting is what he can tell others of the thief. It keeps the age of his own knowledge.
func (s *Speech) sighting() world.Word {
	last := &s.g.Facts().LastKnown
	if !last.Value.Known {
		return world.Word{}
	}
	return world.Word{Speaker: s.g.BodyID, Place: last.Value.Pos, Seen: last.Updated, Theft: s.g.Facts().Theft.Value, Armed: s.g.Senses.Flurry.isKnown()}
}

// startShout calls out where the thief is, or gives an order or a signal.
func startShout(g *Guard, e *entry) {
	word, radius, order := g.Speech.sighting(), min(cmp.Or(e.Order.Within, shoutRadius), bellRadius), &e.Order
	lines := [...]string{
		noErrand: "Thief! Over here!|To me! A thief!", holdExit: "You! Hold the exit!", flank: "Go round him!", sweep: "You, search over there!",
	}[order.Errand]
	if order.Errand != noErrand {
		word, radius = world.Word{Speaker: g.BodyID, Listener: order.Man, Errand: uint8(order.Errand), Place: order.Place}, orderRadius
	}
	if order.Errand == noErrand && g.Facts().LastKnown.Source == byFallenMan {
		lines = "Man down! Intruder!|Someone's been at him! To me!"
	}
	if order.Errand == noErrand && word.Armed {
		lines = "Thief! Mind his knife!|To me! He has a blade!"
	}
	if order.Errand == noErrand && g.Facts().Theft.Value {
		lines = "He has the loot! Stop him!|It's gone! To the way out!"
	}
	if order.Errand == noErrand && g.Facts().Wounded.Value {
		lines = "I'm hurt! Help me!|Help! I'm falling back!"
	}
	if g.kind.Animal {
		lines = "Woof! Woof!"
	}
	effect(g, e, Hands, "shout")
	if order.Signal != "" { // his own tree has the words for it
		g.env.World.Noises.Make(g.Speech.sound, g.Body().Pos, radius, world.Word{Speaker: g.BodyID, Signal: order.Signal, Place: order.Place})
		return
	}
	g.Speech.Calls[order.Errand] = g.Now()
	g.env.World.Noises.Make(g.Speech.sound, g.Body().Pos, radius, word)
	g.Speech.say(lines)
}

func refuseRing(g *Guard, _ *entry) string {
	if bell := nearestBell(g); !bell.Known || !bell.Pos.Within(g.Body().Pos, 3*geom.Tile) {
		return "there is no bell within reach"
	}
	return ""
}

// runRing sounds the bell after a moment, in which he can still be stopped.
func runRing(g *Guard, e *entry) progress {
	bell := nearestBell(g).Pos
	g.Motion.turnTowards(bell)
	if g.Elapsed(e) == e.Order.Ticks/2 {
		effect(g, e, Hands, "ring")
		g.Speech.Calls[alarm] = g.Now()
		g.env.World.Noises.Make(world.Bell, bell, bellRadius, g.Speech.sighting())
		g.Speech.say("To arms! To arms!")
	}
	return runTimed(g, e)
}
