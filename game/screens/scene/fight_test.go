package scene

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"offguard/game/keeping/session"
	"offguard/game/keeping/store"
	"offguard/game/screens/input"
	"offguard/game/simulation/guard"
	"offguard/game/simulation/sim"
	"offguard/game/simulation/thief"
	"offguard/game/simulation/world"
	"offguard/levels"
	"offguard/levels/geom"
	"offguard/overlay/ui"
)

// brawl returns a run in which the brawler has just been seen, with at least four guards near.
func brawl(t *testing.T, level string) *session.Session {
	s := must(session.New(must(sim.OpenWith(level, 24, 1)), sim.Options{Seed: 1}, false))
	if err := s.SetPlayer(thief.Brawler); err != nil {
		t.Fatal(err)
	}
	w := s.Sim.World
	for s.Started, w.Invulnerable = true, true; w.Tick < 60*world.Second; {
		if err := s.Step(world.Input{}); err != nil {
			t.Fatal(err)
		}
		near := slices.DeleteFunc(s.Sim.Around(w.ThiefPos(), 9*geom.Tile), func(g *guard.Guard) bool { return !g.Body().Alive() || !g.InCombat() })
		if len(near) >= 4 {
			return s
		}
	}
	t.Fatal("there was no fight")
	return nil
}

// markedGround returns places on screen all over the ground of each attack that is coming, worked out from the rules.
func (r *rig) markedGround() (places []ui.Point) {
	s := r.Session().Sim
	for _, g := range s.Guards {
		ground := g.Arms.Ground
		for out := geom.Tile / 8; out < ground.Reach; out += geom.Tile / 8 {
			for turn := -4; turn <= 4; turn++ {
				p := ground.Origin.Add((ground.Facing + geom.Angle(int(ground.Spread)*turn/4)).Vec(out))
				swung := g.Doing(guard.TaskSwing) != nil && s.World.Tick-g.Arms.Began <= g.WindUp() && s.World.Terrain.Covers(ground, p)
				if swung || turn == 0 && g.Doing(guard.TaskAim) != nil && p.Dist(ground.Origin) < s.World.Terrain.LaneEnd(ground).Dist(ground.Origin) {
					places = append(places, r.view.Camera.Point(p))
				}
			}
		}
	}
	return places
}

// linesOverWorld draws a frame, and returns the text that lies over the world, and what the light gauge says.
func (r *rig) linesOverWorld() (lines []line, gauge string) {
	r.canvas.OnText = func(text string, box ui.Rect) {
		if slices.Contains([]string{"In shadow", "Hidden", "In the light", "Brightly lit"}, text) {
			gauge = text
		}
		if r.screens.free().Contains(box.Centre()) && text != "z" { // snores overlap one another
			lines = append(lines, line{text: text, box: box, faint: r.canvas.Opacity(box) < 0.5})
		}
	}
	r.draw()
	r.canvas.OnText = nil
	return lines, gauge
}

// spells measures for how long each line stays on screen.
type spells struct {
	open          map[*line]int // frames so far
	all, fleeting int
}

// follow takes a line for the same as one in the last frame if it has the same words and has hardly moved.
func (s *spells) follow(lines []line) {
	const brief = world.Second / 5
	next := map[*line]int{}
	for i, l := range lines {
		next[&lines[i]] = 1
		for old, frames := range s.open {
			if old.text == l.text && old.box.Centre().Sub(l.box.Centre()).Len() < 12 {
				next[&lines[i]] = frames + 1
				delete(s.open, old)
				break
			}
		}
	}
	for _, frames := range s.open {
		if s.all++; frames < brief {
			s.fleeting++
		}
	}
	s.open = next
}

func TestNothingCoversAFight(t *testing.T) {
	const length = 5 * world.Second
	var marked int
	var words spells
	for i, d := range []display{{1280, 720, 1, false, 0}, {390, 844, 2, true, 0}, {667, 325, 2, true, 0}} {
		for j, overlay := range []bool{false, true} {
			level := levels.Missions()[(1+2*i+j)%len(levels.Missions())].Name
			t.Run(fmt.Sprintf("%s,%s,overlay=%t", d, level, overlay), func(t *testing.T) {
				r := launchIn(t, new(store.Memory), Launch{Session: brawl(t, level)})
				r.target, r.density, r.menusOnly = ebiten.NewImage(d.width*d.density, d.height*d.density), float64(d.density), false
				r.Overlay().Open = overlay
				r.draw()
				d.tap(r)
				words.open = nil
				for frame := range length {
					r.act(1, input.Devices{})
					lines, gauge := r.linesOverWorld()
					ground := r.markedGround()
					marked += min(1, len(ground))
					if faults := r.fightFaults(lines, gauge, ground); faults != nil {
						r.keepPicture("fault")
						t.Fatalf("on tick %d: %s", r.Session().Sim.World.Tick, strings.Join(faults, "; "))
					}
					words.follow(slices.DeleteFunc(slices.Clone(lines), r.isLiveValue))
					if frame%(length/12) == 0 {
						r.keepPicture(fmt.Sprintf("fight-%s-%t-%03d", d, overlay, frame))
					}
					if frame%world.Second == 0 {
						if again, _ := r.linesOverWorld(); !slices.Equal(lines, again) {
							t.Fatal("one state gave two pictures")
						}
					}
				}
			})
		}
	}
	// A line counts however faint it was.
	t.Logf("an attack was marked on %d frames; %d of %d lines came and went within a fifth of a second", marked, words.fleeting, words.all)
	if marked < 3*world.Second || words.fleeting > 80 {
		t.Error("there was too little fighting, or too much flicker")
	}
}

func TestGaugesAndButtonsTurnFaintOverTheThief(t *testing.T) {
	for _, d := range []display{{1280, 720, 1, false, 0}, {667, 325, 2, true, 0}} {
		r := launchIn(t, new(store.Memory), linkTo("ferry"))
		r.target, r.density, r.menusOnly = ebiten.NewImage(d.width*d.density, d.height*d.density), float64(d.density), false
		r.draw()
		d.tap(r)
		r.wait(1)
		fixed, _ := r.linesOverWorld()
		for _, l := range fixed {
			r.Camera().Pan(r.view.ThiefBox().Centre().Sub(l.box.Centre()))
			lines, gauge := r.linesOverWorld()
			if faults := r.fightFaults(lines, gauge, nil); faults != nil || l.faint || !l.box.Overlaps(r.view.ThiefBox()) {
				t.Errorf("%s, with the thief under %+v: %v", d, l, faults)
			}
		}
	}
}

func TestOnASidewaysPhoneAHintLiesBelowTheThiefAndBetweenTheThumbs(t *testing.T) {
	r, d := launchIn(t, new(store.Memory), linkTo("orchard")), display{667, 325, 2, true, 0}
	r.target, r.density, r.menusOnly = ebiten.NewImage(d.width*d.density, d.height*d.density), float64(d.density), false
	r.draw()
	d.tap(r)
	r.wait(world.Second)
	lines, _ := r.linesOverWorld()
	i := slices.IndexFunc(lines, func(l line) bool { return l.text == "Move" })
	if i < 0 || lines[i].box.Y < r.view.ThiefBox().Bottom() || lines[i].box.X < input.StickRoom {
		t.Errorf("the thief is at %v, among %v", r.view.ThiefBox(), lines)
	}
}

// isLiveValue is true of text that changes because what it tells does: a count, or a guard's mode or leaf.
func (r *rig) isLiveValue(l line) bool {
	return strings.HasSuffix(l.text, " tiles") || r.Overlay().Open && len(l.text) > 2 && !strings.ContainsAny(l.text, " !.")
}

func (r *rig) fightFaults(lines []line, gauge string, marked []ui.Point) (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	signs, lit := r.screens.play().layout(r.screen).Signs, gauge == "In the light" || gauge == "Brightly lit"
	for i, l := range lines {
		for _, other := range lines[:i] {
			if shadow := other.text == l.text && math.Abs(other.box.X-l.box.X) <= 1; !shadow && l.box.Overlaps(other.box) {
				fault("%q covers %q", l.text, other.text)
			}
		}
		if !l.faint && (l.box.Overlaps(r.view.ThiefBox()) || slices.ContainsFunc(marked, l.box.Contains)) {
			fault("%q covers the thief or a mark", l.text)
		}
		for _, g := range r.Session().Sim.Guards {
			if waist := r.view.Camera.Point(g.Body().Pos).Sub(ui.Pt(0, r.view.Camera.TileSize()/8)); g.CanSee() && g.Mode() == guard.Engage && signs.Contains(l.box.Centre()) && l.box.Contains(waist) {
				fault("%q covers %s, who is attacking", l.text, g.Name())
			}
		}
		if strings.HasSuffix(l.text, "you in the light") && !lit || strings.HasSuffix(l.text, "even in shadow") && gauge != "In shadow" {
			fault("%q is shown while the gauge says %q", l.text, gauge)
		}
	}
	return faults
}
