package sim

import (
	"fmt"
	"strconv"

	"offguard/ai/agent"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels"
)

// MeddleKind says what a [Meddle] does. Replays store it.
type MeddleKind = agent.InputKind

// The kinds that are aimed at one guard.
const (
	SetFact     = agent.SetFact
	Force       = agent.Force
	DelayResult = agent.DelayResult
	JamCancel   = agent.JamCancel
	RestartMind = agent.RestartMind

	Hurt MeddleKind = "hurt" // as a blow from the thief does
	Stun MeddleKind = "stun" // as the thief's flash does
)

// The kinds that change the whole run.
const (
	ReplaceTree = agent.ReplaceTree // or a kind, or a machine

	Tune         MeddleKind = "tune"         // sets the [guard.Knob] Name to Value
	EditLevel    MeddleKind = "edit level"   // applies Edit
	Invisible    MeddleKind = "invisible"    // Value is "true" or "false"
	Invulnerable MeddleKind = "invulnerable" // likewise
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
func (m Meddle) String() string { return m.input().String() }

func (m Meddle) input() agent.Input {
	in := agent.Input{Kind: m.Kind, Name: m.Name, Value: m.Value}
	if m.Guard != world.ThiefBody {
		in.Agent = m.Guard.String()
	}
	return in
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
	err = s.env.Agents.Apply(m.input(), change)
	s.Meddled, s.Guards = true, s.env.Guards()
	return err
}

func (s *Sim) prepare(m Meddle) (agent.Change, error) {
	switch m.Kind {
	case ReplaceTree:
		edited, err := s.Trees().With(map[string]string{m.Name: m.Value})
		if err == nil {
			err = edited.CheckFor(s.World.Level(), m.Name)
		}
		if err != nil {
			return nil, err
		}
		return s.env.Agents.Prepare(m.input())
	case Tune:
		tuning := s.Tuning()
		if err := tuning.Set(m.Name, m.Value); err != nil {
			return nil, err
		}
		return agent.Sure(func() { s.env.Shared.Tuning = tuning })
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
	return s.prepareFor(s.Guard(m.Guard), m)
}

func toggle(setting *bool, text string) (agent.Change, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return nil, fmt.Errorf("%.40q is not true or false", text)
	}
	return agent.Sure(func() { *setting = on })
}

func (s *Sim) prepareFor(g *guard.Guard, m Meddle) (agent.Change, error) {
	if !g.Body().Alive() {
		return nil, fmt.Errorf("%s is not on his feet", g.Name())
	}
	switch m.Kind {
	case Hurt:
		return agent.Sure(func() { s.World.Hurt(g.BodyID, world.ThiefBody, 1) })
	case Stun:
		return agent.Sure(func() { s.World.Stun(g.BodyID) })
	default:
		return s.env.Agents.Prepare(m.input())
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
