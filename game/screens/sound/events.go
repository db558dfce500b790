package sound

import (
	"slices"

	"offguard/ai/trace"
	synth "offguard/assets/sound"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
)

// carried is an effect, and how far it is heard.
type carried struct {
	effect *synth.Effect
	carry  geom.Length
}

// guardEffects are the sounds of guards' effects on the world, by the reason in the trace.
var guardEffects = map[string]carried{
	"strike":  {synth.Swing, far},
	"loose":   {synth.Loose, far},
	"reload":  {synth.Reload, near},
	"restock": {synth.Pickup, near},
}

func (d *Director) hearEvents() {
	events := d.run.Events()
	for i := range events {
		switch e := &events[i]; e.Kind {
		case trace.Effect:
			d.hearEffect(e)
		case world.EventLoot:
			d.here(synth.Loot)
		case world.EventOutcome:
			d.hearOutcome(world.Outcome(e.Status))
		}
	}
}

func (d *Director) hearEffect(e *trace.Event) {
	heard, ok := guardEffects[e.Reason]
	if !ok {
		return
	}
	if i := slices.IndexFunc(d.nearby, func(g *guard.Guard) bool { return g.Name() == e.Agent }); i >= 0 {
		d.at(heard.effect, d.nearby[i].Body().Pos, heard.carry)
	}
}

func (d *Director) hearOutcome(outcome world.Outcome) {
	const tuneTime = 4 * world.Second
	switch outcome {
	case world.Won:
		d.here(synth.Win)
	case world.Lost:
		d.here(synth.Lose)
	default:
		return
	}
	d.alarm.rest = tuneTime
}
