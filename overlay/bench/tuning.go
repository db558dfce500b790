package bench

import (
	"fmt"
	"strconv"

	"offguard/ai/bt"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/world"
	"offguard/overlay/look"
	"offguard/overlay/ui"
	"offguard/overlay/ui/widgets"
)

// Tuning is the panel of the attack machine's numbers and the utility weights.
type Tuning struct {
	*Bench
	moved  map[string]int // the sliders that differ from the run, by knob
	before []guard.Tuning // what each Apply replaced
}

// Title names the panel's tab.
func (*Tuning) Title() string { return "Tune" }

// Draw paints the panel, and declares its controls.
func (t *Tuning) Draw(c *ui.Canvas, box ui.Rect, _ world.BodyID, _ bt.NodeID) {
	live := t.Session.Sim.Tuning()
	wanted, footer := live, columns(bottomRow(&box), gap, 5, 1, 1, 1)
	parts := columns(box, gutter*2, 1, 1)
	sides := [...]ui.Rect{look.Heading(c, parts[0], "ATTACK MACHINE", "timings and ranges"), look.Heading(c, parts[1], "UTILITY WEIGHTS", "each scales a mode's score")}
	for i, knob := range guard.Knobs {
		if value, moved := t.moved[knob.Name]; moved {
			*knob.In(&wanted) = value
		}
		side := &sides[0]
		if i >= len(guard.Knobs)-len(live.Weights) {
			side = &sides[1]
		}
		t.drawKnob(c, topRow(side), knob, *knob.In(&wanted), *knob.In(&live))
	}
	c.Label("These hold for every guard, and through a restart.", footer[0], look.Small, ui.Faint)
	t.Kit.Button("tune.defaults", footer[1], "Defaults", func() { t.apply(guard.DefaultTuning) }, widgets.Disabled(wanted == guard.DefaultTuning))
	t.Kit.Button("tune.undo", footer[2], "Undo", t.undo, widgets.Disabled(wanted == live && len(t.before) == 0))
	t.Kit.Button("tune.apply", footer[3], "Apply", func() { t.apply(wanted) }, widgets.Primary(wanted != live), widgets.Disabled(wanted == live))
}

func (t *Tuning) drawKnob(c *ui.Canvas, row ui.Rect, knob guard.Knob, value, live int) {
	cells, step, ink := columns(row, gap*2, 1, 3.2, 0.8), 1.0, ui.Bright
	if knob.Unit == "ms" {
		step = 10
	}
	if value != live {
		ink = ui.Gold
	}
	c.Label(knob.Name, cells[0], look.Body, ui.Muted)
	t.Kit.Slider("tune."+knob.Name, cells[1], float64(value), widgets.Range{Min: float64(knob.Min), Max: float64(knob.Max), Step: step}, func(value float64) {
		if t.moved == nil {
			t.moved = map[string]int{}
		}
		if t.moved[knob.Name] = int(value); int(value) == live {
			delete(t.moved, knob.Name)
		}
	})
	c.RightAligned(fmt.Sprint(value, " ", knob.Unit), ui.Pt(cells[2].Right(), row.Centre().Y), look.Heavy, ink)
}

func (t *Tuning) apply(wanted guard.Tuning) {
	t.before = append(t.before, t.Session.Sim.Tuning())
	t.set(wanted)
}

func (t *Tuning) set(wanted guard.Tuning) {
	live := t.Session.Sim.Tuning()
	clear(t.moved)
	for _, knob := range guard.Knobs {
		if value := *knob.In(&wanted); value != *knob.In(&live) {
			t.send(sim.Meddle{Kind: sim.Tune, Name: knob.Name, Value: strconv.Itoa(value)})
		}
	}
}

// undo puts back the sliders or, if none has moved, takes back the last Apply.
func (t *Tuning) undo() {
	if last := len(t.before) - 1; len(t.moved) == 0 && last >= 0 {
		t.set(t.before[last])
		t.before = t.before[:last]
	}
	clear(t.moved)
}
