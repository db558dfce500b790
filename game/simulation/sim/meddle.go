package sim

import (
	"fmt"
	"strconv"
	"strings"

	"offguard/ai/trace"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// MeddleKind says what a [Meddle] does. Replays store it.
type MeddleKind string

// The kinds that are aimed at one guard.
const (
	SetFact     MeddleKind = "set fact"     // pins the fact Name at Value, or lets go of it if Value is ""
	Force       MeddleKind = "force"        // makes the condition Name answer Value, or as it likes if Value is ""
	Hurt        MeddleKind = "hurt"         // as a blow from the thief does
	Stun        MeddleKind = "stun"         // as the thief's flash does
	DelayResult MeddleKind = "delay result" // holds up the next result of one of his actions
	JamCancel   MeddleKind = "jam cancel"   // holds up his next cancel until after it has timed out
	RestartMind MeddleKind = "restart mind" // crashes his mind, which is then recovered from its last commit
)

// The kinds that change the whole run.
const (
	ReplaceTree  MeddleKind = "replace tree" // makes Value the text of the tree file Name
	Tune         MeddleKind = "tune"         // sets the [guard.Knob] Name to Value
	EditLevel    MeddleKind = "edit level"   // applies Edit
	Invisible    MeddleKind = "invisible"    // Value is "true" or "false"
	Invulnerable MeddleKind = "invulnerable" // likewise
)

// How long the faults that can be laid last.
const (
	resultDelay = world.Second
	jamTime     = 3 * world.Second
	downtime    = world.Second / 2
)

// Meddle is an input from the debugger or the editor.
type Meddle struct {
	Kind  MeddleKind
	Guard world.BodyID `json:",omitempty"`
	Name  string       `json:",omitempty"`
	Value string       `json:",omitempty"`
	Edit  *levels.Edit `json:",omitempty"`
}

// String describes the meddling for the trace.
func (m Meddle) String() string {
	words := []string{"meddling:", string(m.Kind), m.Name}
	if m.Kind != ReplaceTree {
		words = append(words, m.Value)
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// Vet says why some meddling would be refused now, or returns nil. It changes nothing.
func (s *Sim) Vet(m Meddle) error {
	_, err := s.prepare(m)
	return err
}

func (s *Sim) meddle(m Meddle) error {
	change, err := s.prepare(m)
	if err != nil {
		return fmt.Errorf("tick %d: %s was refused: %w", s.World.Tick, m, err)
	}
	agent := world.Name
	if m.Guard != world.ThiefBody {
		agent = m.Guard.String()
	}
	s.log.Begin(s.World.Tick, agent)
	if event := s.log.Root(trace.Input); event != nil {
		event.Reason = m.String()
	}
	err = change()
	s.Meddled, s.Guards = true, s.env.Guards()
	return err
}

func sure(change func()) (guard.Change, error) {
	return func() error { change(); return nil }, nil
}

func (s *Sim) prepare(m Meddle) (guard.Change, error) {
	switch m.Kind {
	case ReplaceTree:
		return s.env.ReplaceTree(m.Name, m.Value)
	case Tune:
		tuning := s.Tuning()
		if err := tuning.Set(m.Name, m.Value); err != nil {
			return nil, err
		}
		return sure(func() { s.env.Shared.Tuning = tuning })
	case EditLevel:
		return s.prepareEdit(m.Edit)
	case Invisible:
		return toggle(&s.World.Invisible, m.Value)
	case Invulnerable:
		return toggle(&s.World.Invulnerable, m.Value)
	}
	if m.Guard < 1 || int(m.Guard) > len(s.Guards) {
		return nil, fmt.Errorf("there is no guard %d", m.Guard)
	}
	g := s.Guard(m.Guard)
	change, err := s.prepareFor(g, m)
	return func() error {
		g.Rouse()
		return change()
	}, err
}

func toggle(setting *bool, text string) (guard.Change, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return nil, fmt.Errorf("%.40q is not true or false", text)
	}
	return sure(func() { *setting = on })
}

func (s *Sim) prepareFor(g *guard.Guard, m Meddle) (guard.Change, error) {
	if !g.Body().Alive() {
		return nil, fmt.Errorf("%s is not on his feet", g.Name())
	}
	switch m.Kind {
	case SetFact:
		return g.SetFact(m.Name, m.Value)
	case Force:
		return g.Force(m.Name, m.Value)
	case Hurt:
		return sure(func() { s.World.Hurt(g.BodyID, world.ThiefBody, 1) })
	case Stun:
		return sure(func() { s.World.Stun(g.BodyID) })
	case DelayResult:
		return sure(func() { g.Delays.NextResult = guard.Snag{Ticks: resultDelay, Event: s.log.Cause()} })
	case JamCancel:
		return sure(func() { g.Delays.NextCancel = guard.Snag{Ticks: jamTime, Event: s.log.Cause()} })
	case RestartMind:
		return sure(func() { g.Crash(s.World.Tick + downtime) })
	default:
		return nil, fmt.Errorf("%.40q is not a kind of meddling", m.Kind)
	}
}

// Settings returns the meddling that would give a new run this one's tuning and toggles.
func (s *Sim) Settings() (meddles []Meddle) {
	tuning, usual := s.Tuning(), guard.DefaultTuning
	for _, knob := range guard.Knobs {
		if value := *knob.In(&tuning); value != *knob.In(&usual) {
			meddles = append(meddles, Meddle{Kind: Tune, Name: knob.Name, Value: strconv.Itoa(value)})
		}
	}
	if s.World.Invisible {
		meddles = append(meddles, Meddle{Kind: Invisible, Value: "true"})
	}
	if s.World.Invulnerable {
		meddles = append(meddles, Meddle{Kind: Invulnerable, Value: "true"})
	}
	return meddles
}
