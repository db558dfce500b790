package guard

import (
	"fmt"
	"slices"
	"strings"

	"offguard/ai/blackboard"
	"offguard/ai/script"
	"offguard/ai/suggest"
	"offguard/game/simulation/world"
)

// Word is a name that a guard's expressions can read. It says only what he could know.
type Word struct {
	Name, Help string
	script.Variable[*Guard]
	isTimed bool
}

// Scope gives the [Words], and the guard's own notes, to the expressions in trees, machines, scores, plans and scenarios.
var Scope script.Scope[*Guard] = scope{}

// Words lists the names in [Scope], by topic.
func Words() []Word { return slices.Clone(words) }

type scope struct{}

func (scope) Find(name string, _ script.Use) (script.Variable[*Guard], error) {
	if strings.HasPrefix(name, NotePrefix) {
		return noteVariable(name), nil
	}
	if word := wordCalled(name); word != nil {
		return word.Variable, nil
	}
	names := make([]string, len(words))
	for i := range words {
		names[i] = words[i].Name
	}
	return script.Variable[*Guard]{}, fmt.Errorf("%w %q%s", script.ErrUnknownName, name, suggest.Hint(name, names))
}

func wordCalled(name string) *Word {
	if i := slices.IndexFunc(words, func(w Word) bool { return w.Name == name }); i >= 0 {
		return &words[i]
	}
	return nil
}

// never is the distance to a place that he does not know, and the age of what has not happened.
const never = 9999

var words = slices.Concat(thiefWords, readingWords, agendaWords, bodyWords, mindWords, allyWords, partnerWords, distanceWords())

var thiefWords = []Word{
	flag("visible", "The thief is in his cone", func(g *Guard) *blackboard.Entry[bool] { return &g.Facts().Visible }),
	flag("suspicious", "He has seen enough to stare", func(g *Guard) *blackboard.Entry[bool] { return &g.Facts().Suspicious }),
	flag("tracking", "He has spotted the thief, and not lost him", func(g *Guard) *blackboard.Entry[bool] { return &g.Facts().Tracking }),
	flag("wary", "There has been an alarm lately", func(g *Guard) *blackboard.Entry[bool] { return &g.Facts().Wary }),
	number("suspicion", "How sure he is of what he sees, from 0 to 1", func(g *Guard) float64 { return float64(g.Senses.Suspicion) / Certain }),
	truth("hunting", "He knows where the thief has been, and has not given up", func(g *Guard) bool {
		g.Facts().LastKnown.Read(g.Log())
		return g.Agenda.isHunting()
	}).steady(),
	truth("knows_of_thief", "He is tracking or hunting", func(g *Guard) bool {
		return g.Facts().Tracking.Read(g.Log()) || g.Facts().LastKnown.Read(g.Log()).Known && g.Agenda.isHunting()
	}).steady(),
	age("sighting_age", "Seconds since the thief was where he last knew him to be", func(f *Facts) *blackboard.Entry[Place] { return &f.LastKnown }),
}

var agendaWords = []Word{
	truth("has_lead", "He has a place to check, and has not given up on it", func(g *Guard) bool {
		g.Facts().Lead.Read(g.Log())
		return g.Agenda.hasLead()
	}).steady(),
	truth("fresh_lead", "He has a lead that he has not taken", func(g *Guard) bool { return g.Agenda.hasFreshLead() }).steady(),
	age("lead_age", "Seconds since he got his lead", func(f *Facts) *blackboard.Entry[Place] { return &f.Lead }),
	truth("has_duty", "He has an order that is not done", func(g *Guard) bool {
		g.Facts().Duty.Read(g.Log())
		return g.Agenda.hasDuty()
	}).steady(),
	matterWord("saw_dark_lamp", "He has seen a lamp that is out, and not dealt with it", darkLamp),
	matterWord("found_body", "He has seen a body, and not dealt with it", fallenMan),
	matterWord("saw_him_hide", "He saw where the thief hid, and has not dealt with it", takenCover),
	text("signal", "The name of a signal that he has heard and not taken, or ''", func(g *Guard) string { return g.Agenda.signal() }).steady(),
	truth("bell_rung", "He has rung or heard the bell in the last minute", func(g *Guard) bool { return !g.Speech.Calls.due(alarm, g.Now(), memoryTime) }),
	sinceCall("since_shout", "Seconds since he last shouted", noErrand),
	sinceCall("since_exit_order", "Seconds since he last sent a man to hold the exit", holdExit),
	sinceCall("since_flank_order", "Likewise round the flank", flank),
	sinceCall("since_sweep_order", "Likewise to search", sweep),
}

var bodyWords = []Word{
	number("health", "His points of health", func(g *Guard) float64 {
		g.Facts().Wounds.Read(g.Log())
		return float64(g.Body().Health)
	}).steady(),
	number("wounds", "The points that he has lost", func(g *Guard) float64 { return float64(g.Facts().Wounds.Read(g.Log())) }).steady(),
	number("injury", "His wounds as a share of his health, from 0 to 1", func(g *Guard) float64 {
		return float64(g.Facts().Wounds.Read(g.Log())) / float64(g.kind.Health)
	}).steady(),
	flag("wounded", "He was badly hurt, and has not healed", func(g *Guard) *blackboard.Entry[bool] { return &g.Facts().Wounded }),
	flag("struck", "He was hit within the last second", func(g *Guard) *blackboard.Entry[bool] { return &g.Facts().Struck }),
	flag("staggered", "He is reeling from a blow or a stun", func(g *Guard) *blackboard.Entry[bool] { return &g.Facts().Staggered }),
	truth("down", "He is dead or knocked out", func(g *Guard) bool { return !g.Body().Alive() }).steady(),
	truth("holding", "A hold has him at a winch", func(g *Guard) bool { return g.Facts().Station.Read(g.Log()).Hold != 0 }).steady(),
	number("bolts", "The bolts in his quiver", func(g *Guard) float64 { return float64(g.Facts().Bolts.Read(g.Log())) }).steady(),
	truth("has_bolts", "His quiver is not empty", func(g *Guard) bool { return g.Facts().Bolts.Read(g.Log()) > 0 }).steady(),
	flag("loaded", "His crossbow is loaded", func(g *Guard) *blackboard.Entry[bool] { return &g.Facts().Loaded }),
	truth("clear_shot", "He could shoot the thief from where he stands", func(g *Guard) bool {
		g.Facts().LastKnown.Read(g.Log())
		return hasShotFrom(g, g.Body().Pos)
	}),
	truth("weapon_ready", "His weapon has cooled down", func(g *Guard) bool {
		g.Log().Read(&g.Arms.Ready, g.Arms.Event)
		return g.Now() >= g.Arms.Ready
	}),
	truth("in_reach", "He believes the thief to be within his weapon's reach now", func(g *Guard) bool {
		g.Facts().LastKnown.Read(g.Log())
		return g.Arms.canStrike()
	}),
	truth("in_lunge", "Likewise within a tile more, which a lunge covers", func(g *Guard) bool {
		g.Facts().LastKnown.Read(g.Log())
		return g.Arms.keepsPlace()
	}),
	truth("can_intercept", "The thief is on the move, and will be within a lunge", func(g *Guard) bool {
		g.Facts().LastKnown.Read(g.Log())
		return g.Arms.canIntercept()
	}),
	truth("his_turn", "Nobody is ahead of him for a swing", func(g *Guard) bool { return g.Arms.freeTurn() != 0 }),
	number("x", "His column, in tiles", func(g *Guard) float64 { return g.Body().Pos.X.Tiles() }),
	number("y", "His row", func(g *Guard) float64 { return g.Body().Pos.Y.Tiles() }),
	text("area", "The name of the map's area that he is in, or ''", func(g *Guard) string { return g.env.World.Terrain.AreaAt(g.Body().Pos) }),
}

var mindWords = []Word{
	text("kind", "The name of his kind, such as 'archer'", func(g *Guard) string { return g.kind.Name }).steady(),
	text("mode", "The name of his mode, such as 'patrol'", (*Guard).ModeName).steady(),
	truth("in_combat", "His mode is engage, search or retreat, or counts as one", (*Guard).InCombat).steady(),
	number("mode_time", "Seconds since he entered his mode", func(g *Guard) float64 { return seconds(g.Now() - g.Agenda.Entered) }).timed(),
	number("time", "Seconds since the run began", func(g *Guard) float64 { return seconds(g.Now()) }).timed(),
	newWord("difficulty", "easy, normal or hard", script.Enum(
		[]string{world.Normal: "normal", world.Easy: "easy", world.Hard: "hard"}, func(g *Guard) int { return int(g.env.World.Difficulty) })).steady(),
}

func seconds(ticks int64) float64 { return float64(ticks) / world.Second }

// inMode gives what rests on no fact, such as the time, a cause for the trace: that he is in his mode.
func inMode(g *Guard) *Guard {
	if log := g.Log(); log.Cause() == 0 {
		log.Because(g.Mind.Cause)
	}
	return g
}

// newWord makes one that may change at any time, unless it is then marked otherwise.
func newWord(name, help string, v script.Variable[*Guard]) Word {
	v.Leeway = restless
	return Word{Name: name, Help: help, Variable: v}
}

func truth(name, help string, get func(*Guard) bool) Word {
	return newWord(name, help, script.Variable[*Guard]{Kind: script.Bool, Get: func(g *Guard) script.Value { return script.Truth(get(inMode(g))) }})
}

func flag(name, help string, fact func(*Guard) *blackboard.Entry[bool]) Word {
	return newWord(name, help, script.Variable[*Guard]{Kind: script.Bool, Get: func(g *Guard) script.Value { return script.Truth(fact(g).Read(g.Log())) }}).steady()
}

func number(name, help string, get func(*Guard) float64) Word {
	return newWord(name, help, script.Variable[*Guard]{Kind: script.Number, Get: func(g *Guard) script.Value {
		return script.Value{Kind: script.Number, Number: get(inMode(g))}
	}})
}

func text(name, help string, get func(*Guard) string) Word {
	return newWord(name, help, script.Variable[*Guard]{Kind: script.Text, Get: func(g *Guard) script.Value {
		return script.Value{Kind: script.Text, Text: get(inMode(g))}
	}})
}

func age(name, help string, in func(*Facts) *blackboard.Entry[Place]) Word {
	return number(name, help, func(g *Guard) float64 {
		if fact := in(g.Facts()); fact.Read(g.Log()).Known {
			return seconds(fact.Age(g.Now()))
		}
		return never
	}).timed()
}

func matterWord(name, help string, m Matter) Word {
	return truth(name, help, func(g *Guard) bool {
		m.in(g.Facts()).Read(g.Log())
		return g.Agenda.pending(m)
	}).steady()
}

func sinceCall(name, help string, e Errand) Word {
	return number(name, help, func(g *Guard) float64 {
		if g.Speech.Calls[e] == 0 {
			return never
		}
		return seconds(g.Now() - g.Speech.Calls[e])
	}).timed()
}

// distanceWords has one word for each of the [Landmarks] that costs little to find.
func distanceWords() (list []Word) {
	for _, l := range landmarks {
		if l.costly {
			continue
		}
		word := number(l.Name+"_distance", "Tiles to "+l.Help, func(g *Guard) float64 { return tilesTo(g, l.find(g)) })
		if !l.moves {
			word = word.placed()
		}
		list = append(list, word)
	}
	return list
}

func tilesTo(g *Guard, place Place) float64 {
	if !place.Known {
		return never
	}
	return g.Body().Pos.Dist(place.Pos).Tiles()
}
