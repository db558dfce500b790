package debug

import (
	"errors"
	"strconv"

	"offguard/ai/inspect"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
)

// meddler is the session as an inspect.Meddler, Tuner and Editable. All that it does is an input, so it replays.
type meddler struct{ *run }

func (m meddler) send(agent string, kind sim.MeddleKind, name, value string) error {
	meddle := sim.Meddle{Kind: kind, Name: name, Value: value}
	if g := m.guard(agent); g != nil {
		meddle.Guard = g.BodyID
	} else if agent != "" {
		return errors.New("only guards can be meddled with")
	}
	return m.session.Meddle(meddle)
}

func (m meddler) Faults(agent string) []inspect.Fault {
	g := m.guard(agent)
	if g == nil {
		return nil
	}
	fault := func(kind sim.MeddleKind, label, tip string, pending bool) inspect.Fault {
		return inspect.Fault{Name: string(kind), Label: label, Tip: tip, Pending: pending}
	}
	return []inspect.Fault{
		fault(sim.Hurt, "Hurt", "One blow, as if from you", false),
		fault(sim.Stun, "Stun", "As your flash does", m.session.Sim.World.IsStunned(g.BodyID)),
		fault(sim.DelayResult, "Delay his next result", "It reaches the ledger a second late", g.Delays.NextResult.Ticks > 0),
		fault(sim.JamCancel, "Jam his next cancel", "It times out, and is acknowledged after three seconds", g.Delays.NextCancel.Ticks > 0),
		fault(sim.RestartMind, "Restart his mind", "It is down for half a second, and recovers from its last commit", g.MindIsDown()),
	}
}

func (m meddler) Inject(agent, fault string) error {
	return m.send(agent, sim.MeddleKind(fault), "", "")
}

func (m meddler) CanSet(agent string, fact inspect.Fact) bool {
	g := m.guard(agent)
	return g != nil && m.session.Sim.Vet(sim.Meddle{Kind: sim.SetFact, Guard: g.BodyID, Name: fact.Name}) == nil
}

func (m meddler) SetFact(agent, fact, value string) error {
	return m.send(agent, sim.SetFact, fact, value)
}

func (m meddler) Force(agent, condition, answer string) error {
	return m.send(agent, sim.Force, condition, answer)
}

func (m meddler) Knobs() (knobs []inspect.Knob) {
	live, usual := m.session.Sim.Tuning(), guard.DefaultTuning
	for i, k := range guard.Knobs {
		knob := inspect.Knob{Name: k.Name, Unit: k.Unit, Group: "attack machine", Note: "timings and ranges", Min: k.Min, Max: k.Max, Value: *k.In(&live), Default: *k.In(&usual)}
		if i >= len(guard.Knobs)-len(live.Weights) {
			knob.Group, knob.Note = "utility weights", "each scales a mode's score"
		}
		if k.Unit == "ms" {
			knob.Step = 10
		}
		knobs = append(knobs, knob)
	}
	return knobs
}

func (m meddler) Tune(knob string, value int) error {
	return m.send("", sim.Tune, knob, strconv.Itoa(value))
}
