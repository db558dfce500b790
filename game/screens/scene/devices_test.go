package scene

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/screens/input"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// wish is what a player wants of the thief on one update.
type wish struct {
	way        ui.Point // of length 1, or 0
	sneak, use bool
}

func (w wish) tilt() ui.Point {
	if w.sneak {
		return w.way.Mul(0.45)
	}
	return w.way
}

// device works the menus and the thief with one kind of device alone.
type device struct {
	choose func(r *rig, control string)
	act    func(r *rig, w wish) input.Devices
}

// byFocus steps the focus towards a control, and accepts it. The buttons are up, down, left, right and accept.
func byFocus(button func(i int) input.Devices) func(*rig, string) {
	return func(r *rig, control string) {
		r.t.Helper()
		for steps := 0; r.Status().Focus != control; steps++ {
			if steps > 30 {
				r.t.Fatalf("the focus never reached %s: %+v", control, r.Status())
			}
			gap := r.middleOf(control).Sub(r.middleOf(r.Status().Focus))
			r.hold(1, button(slices.Index([]bool{gap.Y < 0, gap.Y > 0, gap.X < 0, true}, true)))
		}
		r.hold(1, button(4))
	}
}

var controllers = map[string]device{
	"keyboard": {
		byFocus(func(i int) input.Devices {
			return input.Devices{Keys: down([]ebiten.Key{ebiten.KeyUp, ebiten.KeyDown, ebiten.KeyLeft, ebiten.KeyRight, ebiten.KeyEnter}[i])}
		}),
		func(_ *rig, w wish) (d input.Devices) {
			const slant = 0.38
			for key, held := range map[ebiten.Key]bool{
				ebiten.KeyD: w.way.X > slant, ebiten.KeyA: w.way.X < -slant, ebiten.KeyS: w.way.Y > slant, ebiten.KeyW: w.way.Y < -slant,
				ebiten.KeyC: w.sneak, ebiten.KeyF: w.use,
			} {
				if held {
					d.Keys = down(append(d.Keys.Held, key)...)
				}
			}
			return d
		},
	},
	"gamepad": {
		byFocus(func(i int) input.Devices {
			return input.Devices{Pad: down([]ebiten.StandardGamepadButton{
				ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonLeftLeft,
				ebiten.StandardGamepadButtonLeftRight, ebiten.StandardGamepadButtonRightBottom,
			}[i])}
		}),
		func(_ *rig, w wish) input.Devices {
			d := input.Devices{Sticks: [2]ui.Point{w.tilt()}}
			if w.use {
				d.Pad = down(ebiten.StandardGamepadButtonRightBottom)
			}
			return d
		},
	},
	"touch": {
		func(r *rig, control string) {
			r.hold(1, input.Devices{Fingers: []input.Finger{{ID: 1, At: r.middleOf(control)}}})
			r.wait(1)
		},
		func(r *rig, w wish) input.Devices {
			d := input.Devices{Fingers: []input.Finger{{ID: 2, At: ui.Pt(300, 400).Add(w.tilt().Mul(80))}}}
			if box := r.controlBoxes()["touch.use"]; w.use {
				d.Fingers = append(d.Fingers, input.Finger{ID: 3, At: ui.Pt(float64(box[0]+box[2]/2), float64(box[1]+box[3]/2))})
			}
			return d
		},
	},
}

// towards is the way from the thief to a place, or zero if he is there.
func towards(w *world.World, place geom.Vec) ui.Point {
	gap := place.Sub(w.Bodies[world.ThiefBody].Pos)
	way := ui.Pt(gap.X.Tiles(), gap.Y.Tiles())
	if way.Len() < 0.03 {
		return ui.Point{}
	}
	return way.Mul(1 / way.Len())
}

// begin dismisses the opening card, and rests a thumb on the stick.
func (r *rig) begin(d device) {
	r.hold(1, d.act(r, wish{use: true}))
	r.wait(1)
	r.hold(1, d.act(r, wish{}))
}

// steer plays the open mission by going the sprinter's way, past guards who cannot see him.
func (r *rig) steer(d device) Status {
	r.t.Helper()
	run, guide := r.Session().Sim, must(thief.New(thief.Sprinter, 1, false))
	for w := run.World; w.ThiefAbout() && w.Tick < 120*world.Second; {
		w.Invisible = true
		way := towards(w, w.ThiefPos().Add(guide.Input(run).Move.Resize(geom.Tile)))
		if err := r.Play(d.act(r, wish{way: way, sneak: w.Tick < 2*world.Second})); err != nil {
			r.t.Fatal(err)
		}
	}
	return r.wait(2 * world.Second)
}

func TestEachDeviceAloneWorksTheMenusAndWinsAMission(t *testing.T) {
	for name, d := range controllers {
		t.Run(name, func(t *testing.T) {
			r := newTitle(t)
			for _, control := range []string{"title.settings", "settings.calm", "settings.tab.Keyboard", "keys.reset", "back", "title.missions", "missions.ferry"} {
				d.choose(r, control)
			}
			if s := r.Status(); s.Level != "ferry" || s.Screen != "intro" || !r.library.Settings.Calm || string(s.Device) != name {
				t.Fatalf("the menus led to %+v", s)
			}
			r.begin(d)
			if s := r.steer(d); s.Screen != "won" || !r.library.Progress.Won["ferry"].Unseen || string(s.Device) != name {
				t.Fatalf("the run ended as %+v", s)
			}
			if d.choose(r, "results.next"); r.Status().Level != "crypt" {
				t.Errorf("the next mission is %+v", r.Status())
			}
		})
	}
}

func TestEachDeviceUsesWhatIsAtHand(t *testing.T) {
	for name, d := range controllers {
		r := newRig(t, "ferry", sim.Options{}, false)
		r.begin(d)
		w := r.Session().Sim.World
		w.Bodies[world.ThiefBody].Pos = w.Paths.Standable(w.Level().Lamps[0].Pos)
		before := w.Hands.AtHand().Act
		if r.hold(1, d.act(r, wish{use: true})); before != world.Douse || w.Hands.AtHand().Act == world.Douse {
			t.Errorf("%s: he could %v, and can now %v", name, before, w.Hands.AtHand().Act)
		}
	}
}
